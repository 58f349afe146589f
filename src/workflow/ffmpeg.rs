//! Which ffmpeg both faces use, and whether it is one.

use std::path::{Path, PathBuf};

use crate::content::ffmpeg::Ffmpeg;
use crate::error::{FfmpegFault, Result};
use crate::model::Control;
use crate::store::settings::Settings;
use crate::text;

pub(crate) fn saved_ffmpeg(settings: &Settings) -> Option<PathBuf> {
    settings.ffmpeg.as_ref().map(|path| path.to_path())
}

/// The one that is `named`, which must be there, or else the one on `PATH`, if there is one.
/// It is started once, as one that cannot run would make every file seem broken.
pub(crate) fn working_ffmpeg(named: Option<&Path>, control: &Control) -> Result<Option<Ffmpeg>> {
    let Some(ffmpeg) = Ffmpeg::find(named) else {
        return match named {
            Some(named) => Err(FfmpegFault::NotThere(named.to_owned()).into()),
            None => Ok(None),
        };
    };
    let said = ffmpeg.run().with(&["-version"]).output(control);
    control.check()?;
    let program = ffmpeg.program().to_owned();
    match said {
        Ok(words) if words.starts_with(b"ffmpeg version") => Ok(Some(ffmpeg)),
        Ok(_) => Err(FfmpegFault::OtherProgram(program).into()),
        Err(error) => {
            log::warn!("{}: {}", text::path(&program), text::cause(&error));
            Err(FfmpegFault::DoesNotRun(program).into())
        }
    }
}
