//! Decoding two pictures whole, to see whether one is a lesser version of the other.

use std::borrow::Cow;
use std::io;
use std::rc::Rc;
use std::time::Duration;

use fast_image_resize::FilterType;
use image::GrayImage;

use super::fingerprint::Fingerprint;
use super::fit::Fit;
use super::glimpse::Glimpses;
use super::lineage::{self, Side};
use super::view::View;
use super::{difference, planes};
use crate::content::picture::{self, Compression, Format, Want};
use crate::model::{Control, FileId};
use crate::platform::{self, Home};
use crate::similar::medium::{Comparison, Item};
use crate::similar::version::{Loss, Merit};

type Photo = Item<Fingerprint>;

/// An animation or a scan with more pixels is not compared.
const MOST_PIXELS_IN_FRAMES: usize = 200_000_000;
/// A GIF counts time in these.
const TICK: Duration = Duration::from_millis(10);

/// A best version is compared with one file after another.
#[derive(Default)]
pub(in crate::similar) struct Workbench {
    /// Those that were used last, and whether each is in sRGB.
    views: Vec<(FileId, bool, Rc<View>)>,
}

pub(super) struct CloseLook<'a> {
    pub workbench: &'a mut Workbench,
    pub glimpses: &'a Glimpses,
    pub home: &'a Home,
    pub control: &'a Control,
}

impl CloseLook<'_> {
    pub(super) fn compare(&mut self, [first, second]: [&Photo; 2]) -> io::Result<Comparison> {
        let order = |it: &Photo| (it.fingerprint.pixel_count(), -it.fingerprint.coarseness());
        if order(second) > order(first) {
            return Ok(self.compare([second, first])?.reversed());
        }
        let pair = [&first.fingerprint, &second.fingerprint];
        if let Some(merit) = self.at_a_glimpse([first, second])? {
            return Ok(lineage::beats(pair[0], pair[1], merit));
        }
        let mut comparison = Comparison::Different;
        for in_srgb in [false, true] {
            let may_be_converted = pair[0].profile_sum != pair[1].profile_sum;
            if comparison == Comparison::Different && (!in_srgb || may_be_converted) {
                let views = [self.view(first, in_srgb)?, self.view(second, in_srgb)?];
                comparison = compare_views(pair, [&views[0], &views[1]]);
            }
        }
        if comparison != Comparison::Different && pair[0].has_more_frames {
            return self.with_frames(comparison, [first, second]);
        }
        Ok(comparison)
    }

    /// Why the first is better, if a glimpse of the second settles that it is.
    fn at_a_glimpse(&mut self, [first, second]: [&Photo; 2]) -> io::Result<Option<Merit>> {
        let pair = [&first.fingerprint, &second.fingerprint];
        let is_plain = lineage::is_far_richer(pair) && !pair[0].is_graphic;
        let Some(glimpse) = self.glimpses.get(second.file).filter(|_| is_plain) else {
            return Ok(None);
        };
        let better = self.view(first, false)?;
        let merit = lineage::plain_merit(pair, &better, &glimpse.rounding);
        Ok(merit.filter(|_| glimpse.agrees(pair, &better)))
    }

    fn view(&mut self, photo: &Photo, in_srgb: bool) -> io::Result<Rc<View>> {
        let in_srgb = in_srgb && photo.fingerprint.profile_sum.is_some();
        let views = &mut self.workbench.views;
        let known = views
            .iter()
            .position(|it| (it.0, it.1) == (photo.file, in_srgb));
        let view = match known {
            Some(at) => views.remove(at).2,
            None => {
                views.truncate(2);
                Rc::new(decode(photo, in_srgb, self.home, self.control)?)
            }
        };
        views.insert(0, (photo.file, in_srgb, view.clone()));
        Ok(view)
    }

    /// What holds for the first frames must hold for all the others, and they must play alike.
    fn with_frames(&self, of_first: Comparison, photos: [&Photo; 2]) -> io::Result<Comparison> {
        let pair = photos.map(|photo| &photo.fingerprint);
        let mut poorer = Vec::new();
        let mut pixels = 0;
        let file = platform::open_file(&photos[1].path)?;
        let poorer_plays = picture::frames(&file, self.home, self.control, |frame| {
            let view = View::of_pixels(frame.pixels, None);
            pixels += view.brightness.len();
            poorer.push((view, frame.until));
            pixels <= MOST_PIXELS_IN_FRAMES && !self.control.is_stopped()
        })?;
        let mut is_alike = pixels <= MOST_PIXELS_IN_FRAMES;
        let mut is_equal = true;
        let mut is_in_step = true;
        let mut is_clear = [false; 2];
        let larger = pair[0].pixel_count().cmp(&pair[1].pixel_count());
        let mut poorer = poorer.into_iter();
        let file = platform::open_file(&photos[0].path)?;
        let plays = picture::frames(&file, self.home, self.control, |frame| {
            let richer = View::of_pixels(frame.pixels, None);
            is_alike &= poorer.next().is_some_and(|(poorer, until)| {
                is_in_step &= until.abs_diff(frame.until) < TICK;
                // Each page of a scan has a size of its own.
                is_in_step &= richer.brightness.len().cmp(&poorer.brightness.len()) == larger;
                is_clear[0] |= richer.opacity.is_some();
                is_clear[1] |= poorer.opacity.is_some();
                let has_same_pixels = richer.has_pixels_of(&poorer);
                is_equal &= has_same_pixels;
                has_same_pixels || fit_if_alike(pair, [&richer, &poorer]).is_some()
            });
            is_alike && !self.control.is_stopped()
        })?;
        let is_shown_alike = is_in_step && plays == poorer_plays && is_clear[0] == is_clear[1];
        let is_said_equal = matches!(
            of_first,
            Comparison::Equal
                | Comparison::FirstIsBetter(Loss::MetadataOnly, _)
                | Comparison::SecondIsBetter(Loss::MetadataOnly, _)
        );
        Ok(if !is_alike || poorer.next().is_some() {
            Comparison::Different
        } else if !is_shown_alike || (is_said_equal && !is_equal) {
            Comparison::Rivals
        } else {
            of_first
        })
    }
}

fn decode(photo: &Photo, in_srgb: bool, home: &Home, control: &Control) -> io::Result<View> {
    let fingerprint = &photo.fingerprint;
    let file = platform::open_file(&photo.path)?;
    let has_planes = fingerprint.format == Format::Jpeg && !in_srgb;
    let view = match has_planes.then(|| picture::jpeg_planes(&file)).flatten() {
        Some(planes) => View::of_jpeg(planes, &fingerprint.compression),
        None => {
            let picture = picture::decode(&file, Want::Whole, home, control)?;
            // Only its thumbnail may have been seen so far.
            if picture.is_damaged {
                return Err(io::ErrorKind::InvalidData.into());
            }
            View::of(picture, in_srgb)
        }
    };
    if view.size() != fingerprint.size {
        return Err(crate::content::changed());
    }
    Ok(view)
}

/// The first has no fewer pixels, and if as many, no coarser compression.
fn compare_views(pair: [&Fingerprint; 2], views: [&View; 2]) -> Comparison {
    let [richer, poorer] = pair;
    if views[0].has_pixels_of(views[1]) {
        return of_equal_pixels(richer, poorer);
    }
    let Some(of_poorer) = fit_if_alike(pair, views) else {
        return Comparison::Different;
    };
    let is_resized = richer.size != poorer.size;
    if is_resized
        && lineage::is_far_richer(pair)
        && let Some(merit) = lineage::plain_merit(pair, views[0], &views[1].rounding)
    {
        return lineage::beats(richer, poorer, merit);
    }
    let (_, of_richer) = remade(&views[1].brightness, views[0]);
    let side = |fingerprint, fit| Side { fingerprint, fit };
    let comparison = lineage::compare(side(richer, &of_richer), side(poorer, &of_poorer));
    let is_clear = views.map(|view| view.opacity.is_some());
    // The one that alone is transparent has something that the other lacks.
    match comparison {
        Comparison::FirstIsBetter(..) if !is_resized && is_clear == [false, true] => {
            Comparison::Rivals
        }
        other => other,
    }
}

fn of_equal_pixels(finer: &Fingerprint, coarser: &Fingerprint) -> Comparison {
    let is_lossy = |it: &Fingerprint| {
        matches!(
            it.compression,
            Compression::Steps { .. } | Compression::Lossy { .. }
        )
    };
    // Two lossy files give equal pixels only if they hold one stream.
    let is_one_stream = is_lossy(finer) && finer.compression == coarser.compression;
    if lineage::depth(finer).max(lineage::depth(coarser)) > 8 && !is_one_stream {
        match lineage::depth(finer).cmp(&lineage::depth(coarser)) {
            std::cmp::Ordering::Greater if !is_lossy(coarser) => {
                lineage::beats(finer, coarser, Merit::LeastCompressed)
            }
            std::cmp::Ordering::Less => {
                lineage::beats(coarser, finer, Merit::LeastCompressed).reversed()
            }
            _ => Comparison::Rivals,
        }
    } else if is_lossy(coarser) && !is_lossy(finer) {
        lineage::beats(coarser, finer, Merit::Source).reversed()
    } else {
        by_profile(finer, coarser)
    }
}

/// Equal levels are other colours under another profile. A camera's own file lacks none.
fn by_profile(first: &Fingerprint, second: &Fingerprint) -> Comparison {
    match (first.profile_sum, second.profile_sum) {
        (own, other) if own == other => Comparison::Equal,
        (None, _) => by_profile(second, first).reversed(),
        (_, None) if !second.is_cameras_own() => {
            Comparison::FirstIsBetter(Loss::MetadataOnly, Merit::MostMetadata)
        }
        _ => Comparison::Rivals,
    }
}

/// How the poorer is made from the richer, unless they show different things.
fn fit_if_alike(pair: [&Fingerprint; 2], [richer, poorer]: [&View; 2]) -> Option<Fit> {
    let is_resized = richer.size() != poorer.size();
    let (made, fit) = remade(&richer.brightness, poorer);
    let [in_brightness, in_colour] = difference::tolerances(pair);
    let differs = difference::differs(
        poorer,
        &made,
        is_resized.then_some(&fit.gains),
        in_brightness,
    ) || difference::differs_besides_brightness(poorer, richer, in_colour);
    let is_filtered = !is_resized && !(0.88..=1.12).contains(&fit.gain);
    // Saved again in the same way, a picture hardly changes. Another exposure has other noise.
    let is_other_exposure = !is_resized && has_same_maker(pair) && fit.surplus > 0.15;
    (!differs && !is_filtered && !is_other_exposure).then_some(fit)
}

/// `source` at the size of `view`, by the filter that is most like the one that may have made that.
fn remade<'a>(source: &'a GrayImage, view: &View) -> (Cow<'a, GrayImage>, Fit) {
    let fit_to =
        |made: &GrayImage, is_resized| Fit::of(&view.brightness, &view.rounding, made, is_resized);
    if source.dimensions() == view.brightness.dimensions() {
        return (Cow::Borrowed(source), fit_to(source, false));
    }
    let by = |filter| {
        let made = planes::resized(source, view.size(), filter);
        let fit = fit_to(&made, true);
        (Cow::Owned(made), fit)
    };
    let usual = by(FilterType::CatmullRom);
    let is_in_doubt = (0.01..0.08).contains(&(usual.1.surplus / usual.1.liveliness));
    if !is_in_doubt || (0.985..1.005).contains(&usual.1.gain) {
        return usual;
    }
    let mut other = by(if usual.1.gain < 1.0 {
        FilterType::Bilinear
    } else {
        FilterType::Lanczos3
    });
    // Which is the crisper is always told by the same filter.
    other.1.gain = usual.1.gain;
    if other.1.surplus < usual.1.surplus {
        other
    } else {
        usual
    }
}

fn has_same_maker([first, second]: [&Fingerprint; 2]) -> bool {
    let are_camera_files = first.notes.camera_marks() > 0 && second.notes.camera_marks() > 0;
    let tells = !matches!(first.compression, Compression::Lossy { .. }) || are_camera_files;
    first.format == second.format && first.compression == second.compression && tells
}
