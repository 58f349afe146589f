//! Comparing two videos: by their packets if that settles it, and otherwise by frames and sound.

use std::io;
use std::sync::Arc;

use super::end_to_end::{self, Packets};
use super::fingerprint::Video;
use super::grain::{self, Grain};
use super::lineage::{self, Evidence};
use super::shelf::Shelf;
use super::soundtrack::{self, Sound};
use super::{agreement, schedule};
use crate::content::ffmpeg::Ffmpeg;
use crate::content::video::frames::{Player, Request, Viewing};
use crate::model::{Control, FileId};
use crate::similar::medium::Comparison;

/// The best of a stack is compared with each of the others in turn.
const KEPT_VIEWINGS: usize = 2;

/// The latest is the last.
#[derive(Default)]
pub(in crate::similar) struct Workbench(Vec<(FileId, Arc<Viewing>)>);

pub(super) struct CloseLook<'a> {
    pub ffmpeg: Option<&'a Ffmpeg>,
    pub shelf: &'a Shelf,
    pub workbench: &'a mut Workbench,
    pub control: &'a Control,
}

impl<'a> CloseLook<'a> {
    pub(super) fn compare(&mut self, pair: [&'a Video; 2]) -> io::Result<Comparison> {
        let headers = pair.map(|it| &it.fingerprint.header);
        let [Some(first), Some(second)] = headers.map(|it| it.picture.as_ref()) else {
            return Ok(Comparison::Different);
        };
        let pictures = [first, second];
        let listening = schedule::listening(headers);
        let packets = Packets::of(pair);
        if packets != Packets::Other {
            let same_sound = packets == Packets::Same;
            let has_others = |it: &Video| {
                let streams = it.fingerprint.streams();
                streams.is_some_and(|it| !it.others.is_empty())
            };
            if !same_sound && pair.into_iter().all(has_others) {
                let players = [self.player(pair[0])?, self.player(pair[1])?];
                match soundtrack::compare(players, &listening)? {
                    Sound::Other => return Ok(Comparison::Different),
                    Sound::Same => {}
                    _ => return Ok(Comparison::Rivals),
                }
            }
            return Ok(lineage::of_one_stream(pair, pictures, same_sound));
        }

        let players = [self.player(pair[0])?, self.player(pair[1])?];
        let is_short = schedule::is_short(headers);
        let [own, other] = schedule::close_look(headers);
        let (own, other) = (self.view(pair[0], own)?, self.view(pair[1], other)?);
        let viewings = [&*own, &*other];
        let agreement = agreement::between(viewings, !is_short);
        let [own_name, other_name] = pair.map(|it| it.path.display());
        log::debug!("{own_name} beside {other_name}: {agreement:?}");
        let Ok(agreement) = agreement else {
            return Ok(Comparison::Different);
        };
        let grain = Grain::of(viewings, &agreement);
        log::debug!("{own_name} beside {other_name}: {grain:?}");
        let differs = grain.as_ref().is_some_and(|it| it.differs_in_a_place);
        if own.is_damaged || other.is_damaged || differs {
            return Ok(Comparison::Different);
        }
        if !is_short && schedule::is_watched_in_search(headers) {
            if !end_to_end::pictures_agree(players, pair[1].size)? {
                return Ok(Comparison::Different);
            }
        } else if agreement.is_mostly_still {
            let request = schedule::pages(&own.request, &other.request);
            let pages = [players[0].view(request.clone())?, players[1].view(request)?];
            if grain::stills_differ(pages.each_ref(), &agreement) {
                return Ok(Comparison::Different);
            }
        }
        let has_sound = match soundtrack::compare(players, &listening)? {
            Sound::Other => return Ok(Comparison::Different),
            Sound::PartlyOther => return Ok(Comparison::Rivals),
            Sound::Same => [true; 2],
            Sound::Lacking(_) if !agreement.has_motion => return Ok(Comparison::Different),
            Sound::Lacking(has_sound) => has_sound,
        };
        let evidence = Evidence {
            pair,
            pictures,
            agreement,
            grain,
            has_sound,
        };
        Ok(evidence.verdict())
    }

    /// Without ffmpeg there is no result, so that none is kept in the index.
    fn player(&self, video: &'a Video) -> io::Result<Player<'a>> {
        let ffmpeg = self.ffmpeg.ok_or(io::ErrorKind::Unsupported)?;
        Ok(video.player(ffmpeg, self.control))
    }

    fn view(&mut self, video: &'a Video, request: Request) -> io::Result<Arc<Viewing>> {
        if let Some(viewing) = self.shelf.get(video, &request) {
            return Ok(viewing);
        }
        let player = self.player(video)?;
        let kept = &mut self.workbench.0;
        let place = (kept.iter()).position(|it| it.0 == video.file && it.1.request == request);
        let viewing = match place {
            Some(at) => kept.remove(at).1,
            None => {
                kept.drain(..kept.len().saturating_sub(KEPT_VIEWINGS - 1));
                Arc::new(player.view(request)?)
            }
        };
        kept.push((video.file, viewing.clone()));
        Ok(viewing)
    }
}
