//! The folder in which a move's destination is tried does not outlast a kill.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use twinfold::apply;
use twinfold::model::Action;
use twinfold::plan::Plan;
use twinfold::platform::faults::{Fault, inject};

use crate::world::*;

fn temporary_names(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.to_string_lossy().contains("/.twinfold-"));
    paths
}

fn move_to_a_stick() -> Option<(World, PathBuf, Plan)> {
    let mut world = World::with(&[("Documents/a", "x"), ("Downloads/a", "x")]);
    let stick = world.volume("usb", "ext4")?;
    let to = stick.join("extras");
    let plan = world.plan(Action::Move { to });
    Some((world, stick, plan))
}

#[test]
fn recovery_removes_a_probe_once_nobody_holds_it_and_its_drive_is_back() {
    let Some((mut world, stick, plan)) = move_to_a_stick() else {
        return;
    };
    inject(Fault::Lasting, 0, || world.check(&plan).unwrap());
    let marker = File::open(&temporary_names(&world.home.data)[0]).unwrap();
    marker.lock().unwrap();
    apply::recover(&world.home).unwrap();
    assert_eq!(temporary_names(&stick).len(), 1);
    marker.unlock().unwrap();

    world.unplug(&stick);
    apply::recover(&world.home).unwrap();
    let image = world.outside.join("0.img");
    let stick = world.plug("elsewhere", "ext4", &image).unwrap();
    let unmarked = stick.join(".twinfold-probe-others.tmp");
    fs::create_dir(&unmarked).unwrap();
    world.run(&["history"]).done();
    assert_eq!(temporary_names(&stick), [unmarked]);
    assert!(temporary_names(&world.home.data).is_empty());
}

#[test]
fn a_marker_costs_no_folder_but_a_probe() {
    let Some((world, stick, plan)) = move_to_a_stick() else {
        return;
    };
    inject(Fault::Lasting, 0, || world.check(&plan).unwrap());
    let marker = &temporary_names(&world.home.data)[0];
    let text = fs::read_to_string(marker).unwrap();
    let (start, _) = text.rsplit_once('/').unwrap();
    fs::write(marker, format!("{start}/Photos")).unwrap();
    let photo = world.put(stick.join("Photos/only"), "y");
    apply::recover(&world.home).unwrap();
    assert!(photo.exists() && !marker.exists());
}

#[test]
fn a_check_leaves_nothing_and_needs_no_state_folder() {
    let Some((mut world, stick, plan)) = move_to_a_stick() else {
        return;
    };
    world.check(&plan).unwrap();
    assert!(temporary_names(&world.home.data).is_empty());
    let data = world.name(&world.home.data);
    let read_only = world.mount(&data, "mount", &[&"-rt", &"tmpfs", &"tmpfs"]);
    assert_eq!(read_only.unwrap(), world.home.data);
    world.check(&plan).unwrap();
    assert!(temporary_names(&stick).is_empty());
}
