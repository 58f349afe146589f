//! A file's access list as text. Unlike on Linux, it is not among the extended attributes.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;

unsafe extern "C" {
    fn acl_get_fd(fd: c_int) -> *mut c_void;
    fn acl_set_fd(fd: c_int, list: *mut c_void) -> c_int;
    fn acl_to_text(list: *mut c_void, length: *mut isize) -> *mut c_char;
    fn acl_from_text(text: *const c_char) -> *mut c_void;
    fn acl_free(object: *mut c_void) -> c_int;
}

pub(crate) fn access_list(file: &File) -> Option<Vec<u8>> {
    // SAFETY: each pointer is checked for null, read only while it is alive, and freed once.
    unsafe {
        let list = Some(acl_get_fd(file.as_raw_fd())).filter(|list| !list.is_null())?;
        let text = Some(acl_to_text(list, std::ptr::null_mut())).filter(|text| !text.is_null());
        acl_free(list);
        let bytes = CStr::from_ptr(text?).to_bytes().to_vec();
        acl_free(text?.cast());
        Some(bytes)
    }
}

pub(crate) fn set_access_list(file: &File, text: &[u8]) -> io::Result<()> {
    let text = CString::new(text)?;
    // SAFETY: the text ends in NUL, and the list is checked for null and freed once, after its use.
    unsafe {
        let list = Some(acl_from_text(text.as_ptr()))
            .filter(|list| !list.is_null())
            .ok_or_else(io::Error::last_os_error)?;
        let result = if acl_set_fd(file.as_raw_fd(), list) == 0 {
            Ok(())
        } else {
            Err(io::Error::last_os_error())
        };
        acl_free(list);
        result
    }
}
