//! The Recycle Bin, through `IFileOperation`.
//!
//! Left to itself, the shell deletes for good what it cannot recycle. The sink below cancels that before it
//! happens, and learns where the file went, which undo needs. As Windows only promises to recycle "if possible", the
//! file also has a second name until it is seen in the bin.

use std::cell::RefCell;
use std::ffi::OsString;
use std::io;
use std::os::windows::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use windows::Win32::Foundation::E_ABORT;
use windows::Win32::System::Com::{
    CLSCTX_ALL, COINIT_APARTMENTTHREADED, CoCreateInstance, CoInitializeEx, CoTaskMemFree,
};
use windows::Win32::UI::Shell::*;
use windows::core::{HRESULT, PCWSTR, Ref, Result, implement};

use super::{os_error, wide};
use crate::platform::{Home, Place, faults};

pub struct Trash;

impl Trash {
    pub fn new(_: &Home) -> Self {
        Self
    }

    pub fn check(&mut self, file: &Path) -> io::Result<()> {
        // The shell normalises paths, and would take such a name for another file's.
        if file
            .iter()
            .any(|name| matches!(name.as_encoded_bytes().last(), Some(b'.' | b' ')))
        {
            Err(io::Error::other(
                "the Recycle Bin takes no name that ends in a dot or a space",
            ))
        } else if file.as_os_str().as_encoded_bytes().starts_with(br"\\") {
            Err(io::Error::other("network drives have no Recycle Bin"))
        } else {
            Ok(())
        }
    }

    /// Windows chooses the place.
    pub fn folder_for(&mut self, file: &Path) -> io::Result<Option<PathBuf>> {
        self.check(file).map(|()| None)
    }

    pub fn is_free(_slot: &Path) -> bool {
        true
    }

    /// After a failure, clean-up gives the file its name back from `spare`.
    pub fn put(
        [file, spare]: [&Place; 2],
        path: &Path,
        _slot: Option<&Path>,
    ) -> io::Result<Option<PathBuf>> {
        spare.link_to(file).map_err(|error| match error.kind() {
            io::ErrorKind::Unsupported => {
                io::Error::other("on this volume, Windows might delete it for good instead")
            }
            _ => error,
        })?;
        let went_to = Self::recycle(path)?.filter(|slot| slot.symlink_metadata().is_ok());
        let went_to = went_to.ok_or_else(|| io::Error::other("the Recycle Bin cannot hold it"))?;
        spare.remove().map(|()| Some(went_to))
    }

    fn recycle(path: &Path) -> io::Result<Option<PathBuf>> {
        faults::step()?;
        let went_to = Rc::default();
        let sink: IFileOperationProgressSink = OnlyRecycle(Rc::clone(&went_to)).into();
        // SAFETY: COM is started on this thread first, and every argument outlives its call.
        let recycle = || unsafe {
            // It stays on for the life of the thread; a second start does nothing.
            CoInitializeEx(None, COINIT_APARTMENTTHREADED).ok()?;
            let operation: IFileOperation = CoCreateInstance(&FileOperation, None, CLSCTX_ALL)?;
            // Without the last flag, a saved web page would take its folder along.
            operation.SetOperationFlags(
                FOF_NO_UI
                    | FOF_ALLOWUNDO
                    | FOFX_RECYCLEONDELETE
                    | FOFX_EARLYFAILURE
                    | FOF_NO_CONNECTED_ELEMENTS,
            )?;
            operation.DeleteItem(
                &SHCreateItemFromParsingName::<_, _, IShellItem>(&wide(path), None)?,
                &sink,
            )?;
            operation.PerformOperations()
        };
        match recycle() {
            Err(error) if error.code() == E_ABORT => Ok(None),
            done => done.map(|()| went_to.take()).map_err(os_error),
        }
    }

    /// Each item `$R…` has a note `$I…` beside it, which Explorer would go on listing.
    pub fn forget(_path: &Path, slot: &Path) -> io::Result<()> {
        let note = slot
            .file_name()
            .and_then(|name| name.to_str()?.strip_prefix("$R"))
            .map(|rest| format!("$I{rest}"));
        match (note, Place::at(slot)) {
            (Some(note), Ok(item)) if item.look()?.is_none() => {
                item.sibling(note).remove_if_there()
            }
            _ => Ok(()),
        }
    }
}

#[implement(IFileOperationProgressSink)]
struct OnlyRecycle(Rc<RefCell<Option<PathBuf>>>);

type Item<'a> = Ref<'a, IShellItem>;

/// The calls that a deletion has no use for.
macro_rules! ignore {
    ($($name:ident($($parameter:ty),*))*) => {
        $(fn $name(&self $(, _: $parameter)*) -> Result<()> {
            Ok(())
        })*
    };
}

impl IFileOperationProgressSink_Impl for OnlyRecycle_Impl {
    fn PreDeleteItem(&self, flags: u32, _: Item) -> Result<()> {
        if flags & TSF_DELETE_RECYCLE_IF_POSSIBLE.0 as u32 == 0 {
            Err(E_ABORT.into())
        } else {
            Ok(())
        }
    }

    fn PostDeleteItem(&self, _: u32, _: Item, outcome: HRESULT, recycled: Item) -> Result<()> {
        if let Some(item) = recycled.as_ref() {
            // SAFETY: the name is copied before its memory is given back, as the call asks.
            unsafe {
                let name = item.GetDisplayName(SIGDN_FILESYSPATH)?;
                self.0
                    .replace(Some(OsString::from_wide(name.as_wide()).into()));
                CoTaskMemFree(Some(name.as_ptr().cast()));
            }
        }
        outcome.ok()
    }

    ignore! {
        StartOperations()
        FinishOperations(HRESULT)
        PreRenameItem(u32, Item, &PCWSTR)
        PostRenameItem(u32, Item, &PCWSTR, HRESULT, Item)
        PreMoveItem(u32, Item, Item, &PCWSTR)
        PostMoveItem(u32, Item, Item, &PCWSTR, HRESULT, Item)
        PreCopyItem(u32, Item, Item, &PCWSTR)
        PostCopyItem(u32, Item, Item, &PCWSTR, HRESULT, Item)
        PreNewItem(u32, Item, &PCWSTR)
        PostNewItem(u32, Item, &PCWSTR, &PCWSTR, u32, HRESULT, Item)
        UpdateProgress(u32, u32)
        ResetTimer()
        PauseTimer()
        ResumeTimer()
    }
}
