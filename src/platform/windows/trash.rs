//! The Recycle Bin, through `IFileOperation`.
//!
//! Left to itself, the shell deletes for good what it cannot recycle. The sink below cancels that before it
//! happens, and learns where the file went, which undo needs. As Windows only promises to recycle "if possible", the
//! file also has a second name, or where it cannot have one a copy, until it is seen in the bin.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::OsString;
use std::io;
use std::os::windows::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use windows::Win32::Foundation::{E_ABORT, ERROR_CLOUD_FILE_INCOMPATIBLE_HARDLINKS};
use windows::Win32::System::Com::{
    CLSCTX_ALL, COINIT_APARTMENTTHREADED, CoCreateInstance, CoInitializeEx, CoTaskMemFree,
};
use windows::Win32::UI::Shell::*;
use windows::core::{HRESULT, PCWSTR, Ref, Result, implement};

use super::bin_quota::room_in_bin;
use super::folder::is_one_of;
use super::mounts::{is_share, mount_point};
use super::{os_error, wide};
use crate::model::{Feature, Skip, Time};
use crate::platform::{self, Home, Place, faults};

pub struct Trash;

impl Trash {
    pub(crate) fn new(_: &Home) -> Self {
        Self
    }

    pub(crate) fn check(&mut self, file: &Path) -> io::Result<()> {
        // The shell normalises paths, and would take such a name for another file's.
        if file
            .iter()
            .any(|name| matches!(name.as_encoded_bytes().last(), Some(b'.' | b' ')))
        {
            Err(Skip::UnfitName.into())
        } else if is_share(file) {
            Err(Skip::Unsupported(Feature::Trash).into())
        } else {
            Ok(())
        }
    }

    /// Fails if the files, given with their sizes, would make a Recycle Bin drop any item, old or new.
    pub(crate) fn check_room(&mut self, files: &[(&Path, u64)]) -> io::Result<()> {
        const CLUSTER: u64 = 4096;
        let mut by_folder: HashMap<&Path, u64> = HashMap::new();
        for &(file, size) in files {
            if self.check(file).is_ok() {
                let folder = file.parent().unwrap_or(file);
                *by_folder.entry(folder).or_default() += size.next_multiple_of(CLUSTER);
            }
        }
        let mut by_volume: HashMap<PathBuf, u64> = HashMap::new();
        for (folder, size) in by_folder {
            *by_volume.entry(mount_point(folder)).or_default() += size;
        }
        for (point, needed) in by_volume {
            if room_in_bin(&point)?.is_none_or(|room| needed > room) {
                return Err(Skip::DoesNotFit.into());
            }
        }
        Ok(())
    }

    /// Windows chooses the place.
    pub(crate) fn folder_for(&mut self, file: &Path) -> io::Result<Option<PathBuf>> {
        self.check(file).map(|()| None)
    }

    pub(crate) fn is_shown(_slot: &Path) -> bool {
        true
    }

    /// The system writes what it needs to put an item back.
    pub(crate) fn mend_note(_path: &Path, _slot: &Path) -> io::Result<()> {
        Ok(())
    }

    pub(crate) fn is_free(_slot: &Path) -> bool {
        true
    }

    /// After a failure, clean-up gives the file its name back from `spare`.
    pub(crate) fn put(
        [file, spare]: [&Place; 2],
        path: &Path,
        _slot: Option<&Path>,
    ) -> io::Result<Option<PathBuf>> {
        make_spare(file, spare)?;
        let went_to = Self::recycle(path)?.filter(|slot| slot.symlink_metadata().is_ok());
        let went_to = went_to.ok_or(Skip::DoesNotFit)?;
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

    /// The system's own note is not read, so this cannot tell.
    pub(crate) fn is_item_of(_path: &Path, _slot: &Path) -> Option<bool> {
        None
    }

    /// That is in the system's own note too.
    pub(crate) fn time_of_arrival(_slot: &Path) -> Option<Time> {
        None
    }

    /// Each item `$R…` has a note `$I…` beside it, which Explorer would go on listing.
    pub(crate) fn forget(_path: &Path, slot: &Path) -> io::Result<()> {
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

fn make_spare(file: &Place, spare: &Place) -> io::Result<()> {
    let Err(error) = spare.link_to(file) else {
        return Ok(());
    };
    // Cloud providers forbid hard links by default, also to files that they have downloaded.
    if is_one_of(&error, &[ERROR_CLOUD_FILE_INCOMPATIBLE_HARDLINKS]) {
        return copy_aside(file, spare);
    }
    match Skip::from(error) {
        // Sticks and cards are like this, and Windows deletes from them for good.
        Skip::Unsupported(_) => Err(Skip::Unsupported(Feature::Trash).into()),
        other => Err(other.into()),
    }
}

fn copy_aside(file: &Place, spare: &Place) -> io::Result<()> {
    let mut original = file.open()?;
    let attributes = platform::attributes(&original)?;
    let mut copy = spare.create_like(&attributes)?;
    let filled = io::copy(&mut original, &mut copy)
        .and_then(|_| platform::set_attributes(&copy, &attributes))
        .and_then(|()| platform::sync(&copy));
    drop(copy);
    if filled.is_err() {
        spare.remove()?;
    }
    filled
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
