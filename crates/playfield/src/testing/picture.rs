use crate::art::Image;
use crate::files::{Disk, Files, decode_png, encode_png};
use crate::{Error, IVec2, Rect, Result};
use std::fs;
use std::path::Path;

/// Compares a picture, such as a [screenshot](crate::Runner::screenshot), with the PNG file at `path`.
///
/// If they differ it writes the picture beside the file as `NAME.new.png`, and `NAME.diff.png`
/// with the differences in magenta. With `PLAYFIELD_ACCEPT=1` it replaces the file instead.
pub fn compare_picture(picture: &Image, path: impl AsRef<Path>) -> Result<()> {
    let path = path.as_ref();
    let [new, diff] = ["new.png", "diff.png"].map(|extension| path.with_extension(extension));
    let write = |path: &Path, image: &Image| {
        let written = path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(path, encode_png(image)));
        written.map_err(|error| Error::new(error).in_file(path.display()))
    };
    let stored = Disk.read(&path.to_string_lossy()).and_then(|bytes| decode_png(&bytes));
    let is_same = stored.as_ref() == Ok(picture);
    if is_same || std::env::var_os("PLAYFIELD_ACCEPT").is_some_and(|value| value == "1") {
        _ = [new, diff].map(fs::remove_file);
        return if is_same { Ok(()) } else { write(path, picture) };
    }

    write(&new, picture)?;
    let cause = match stored {
        Err(_) if !path.exists() => "there is no such picture yet".into(),
        Err(error) => error.to_string(),
        Ok(stored) => {
            let (marked, count) = differences(&stored, picture);
            write(&diff, &marked)?;
            let sizes = if stored.size == picture.size {
                String::new()
            } else {
                format!("the size was {} and is {}; ", stored.size, picture.size)
            };
            format!("{sizes}{count} pixels differ, as {} shows", diff.display())
        }
    };
    Err(Error::new(format!(
        "{cause}. To accept {}, run again with PLAYFIELD_ACCEPT=1",
        new.display()
    ))
    .in_file(path.display()))
}

fn differences(old: &Image, new: &Image) -> (Image, usize) {
    let pixel =
        |image: &Image, at| Rect::at(IVec2::ZERO, image.size).contains(at).then(|| image.pixel(at));
    let mut count = 0;
    let marked = Image::from_fn(old.size.max(new.size), |at| match pixel(new, at) {
        Some(same @ [r, g, b, _]) if pixel(old, at) == Some(same) => [r / 3, g / 3, b / 3, 255],
        _ => {
            count += 1;
            [255, 0, 255, 255]
        }
    });
    (marked, count)
}
