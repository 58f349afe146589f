//! How much a volume's Recycle Bin can still take before Windows drops its oldest items.

use std::io;
use std::path::Path;

use windows::Win32::Storage::FileSystem::{GetDiskFreeSpaceExW, GetVolumeNameForVolumeMountPointW};
use windows::Win32::System::Registry::*;
use windows::Win32::UI::Shell::{SHQUERYRBINFO, SHQueryRecycleBinW};
use windows::core::HSTRING;

use super::paths::until_nul;
use super::{os_error, wide};

const POLICIES: &str = r"Software\Microsoft\Windows\CurrentVersion\Policies\Explorer";
const VOLUMES: &str = r"Software\Microsoft\Windows\CurrentVersion\Explorer\BitBucket\Volume";

/// `None` if the bin is set to delete at once.
pub(crate) fn room_in_bin(point: &Path) -> io::Result<Option<u64>> {
    // These calls want a root to end in a backslash.
    let root = wide(&point.join(""));
    let settings = settings_key(&root);
    let setting = |name| number(HKEY_CURRENT_USER, settings.as_deref()?, name);
    let policy = |name| {
        number(HKEY_LOCAL_MACHINE, POLICIES, name).or(number(HKEY_CURRENT_USER, POLICIES, name))
    };
    if policy("NoRecycleFiles").unwrap_or(0) != 0 || setting("NukeOnDelete").unwrap_or(0) != 0 {
        return Ok(None);
    }
    let quota = if let Some(percent) = policy("RecycleBinSize") {
        (user_capacity(&root)? / 100).saturating_mul(percent)
    } else if let Some(megabytes) = setting("MaxCapacity") {
        megabytes << 20
    } else {
        default_quota(user_capacity(&root)?)
    };
    Ok(Some(quota.saturating_sub(bytes_in_bin(&root))))
}

/// A tenth of the first 40 GB, and a twentieth of the rest.
fn default_quota(capacity: u64) -> u64 {
    let first = capacity.min(40 << 30);
    first / 10 + (capacity - first) / 20
}

/// The volume's size, or the user's quota on it.
fn user_capacity(root: &HSTRING) -> io::Result<u64> {
    let mut capacity = 0;
    // SAFETY: the path and `capacity` outlive the call.
    unsafe { GetDiskFreeSpaceExW(root, None, Some(&raw mut capacity), None) }.map_err(os_error)?;
    Ok(capacity)
}

fn bytes_in_bin(root: &HSTRING) -> u64 {
    let mut bin = SHQUERYRBINFO {
        cbSize: size_of::<SHQUERYRBINFO>() as u32,
        ..SHQUERYRBINFO::default()
    };
    // SAFETY: the path outlives the call, and `bin` states its own size.
    match unsafe { SHQueryRecycleBinW(root, &raw mut bin) } {
        Ok(()) => bin.i64Size as u64,
        // The volume has no bin yet.
        Err(_) => 0,
    }
}

/// Explorer files a volume's settings under the GUID in its name, `\\?\Volume{…}\`.
fn settings_key(root: &HSTRING) -> Option<String> {
    let mut name = [0; 64];
    // SAFETY: the path outlives the call, which is told the buffer's length.
    unsafe { GetVolumeNameForVolumeMountPointW(root, &mut name) }.ok()?;
    let name = until_nul(&name).into_string().ok()?;
    let guid = name.strip_prefix(r"\\?\Volume")?.trim_end_matches('\\');
    Some(format!(r"{VOLUMES}\{guid}"))
}

fn number(hive: HKEY, key: &str, name: &str) -> Option<u64> {
    let mut value = 0u32;
    let mut size = size_of::<u32>() as u32;
    // SAFETY: the names outlive the call, which is told the size of `value`.
    let status = unsafe {
        RegGetValueW(
            hive,
            &HSTRING::from(key),
            &HSTRING::from(name),
            RRF_RT_REG_DWORD,
            None,
            Some((&raw mut value).cast()),
            Some(&raw mut size),
        )
    };
    status.is_ok().then_some(value.into())
}
