//! What an executable needs to look like a game on Windows.

use playfield::{Error, Result};

/// The executable with this PNG file of 256×256 as its icon, and with no console window.
pub fn dress(executable: &[u8], icon: Option<Vec<u8>>) -> Result<Vec<u8>> {
    let mut image = editpe::Image::parse(executable).map_err(Error::new)?;
    image.set_subsystem(editpe::constants::IMAGE_SUBSYSTEM_WINDOWS_GUI);
    if let Some(png) = icon {
        let mut resources = image.resource_directory().cloned().unwrap_or_default();
        resources.set_main_icon(ico(&png)).map_err(Error::new)?;
        image.set_resource_directory(resources).map_err(Error::new)?;
    }
    Ok(image.data().into())
}

fn ico(png: &[u8]) -> Vec<u8> {
    // One icon, whose width and height of 0 mean 256, in one plane of 32 bits.
    let header: [u8; 14] = [0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0];
    let [length, offset] = [png.len() as u32, 22].map(u32::to_le_bytes);
    [&header[..], &length, &offset, png].concat()
}
