//! A server for trying a site out.

use super::web::files_of;
use playfield::{Error, Result};
use std::fs::File;
use std::net::Ipv4Addr;
use std::path::Path;
use tiny_http::{Header, Response, ResponseBox, Server};

pub fn listen(port: u16) -> Result<Server> {
    Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        Error::new(format!("port {port} can't be used: {error}; give another --port"))
    })
}

/// Serves until the process is ended.
pub fn run(server: &Server, site: &Path) -> Result<()> {
    crate::print(&format!("Serving http://{}/ until Ctrl+C", server.server_addr()))?;
    for request in server.incoming_requests() {
        let missing = || Response::from_string("not found").with_status_code(404).boxed();
        let response = file(site, request.url()).unwrap_or_else(missing);
        // One browser that is slow to read must not hold up another.
        std::thread::spawn(|| request.respond(response));
    }
    Ok(())
}

fn file(site: &Path, url: &str) -> Option<ResponseBox> {
    let wanted = decoded(url.split('?').next()?.strip_prefix('/')?)?;
    let wanted = if wanted.is_empty() { "index.html" } else { &wanted };
    // A request only picks from the listing, so no spelling of a path leads out of the folder.
    let path = files_of(site).into_iter().find(|path| path == wanted)?;
    let kind = match path.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript",
        "wasm" => "application/wasm",
        "png" => "image/png",
        _ => "application/octet-stream",
    };
    let response = Response::from_file(File::open(site.join(&path)).ok()?)
        .with_header(Header::from_bytes("Content-Type", kind).ok()?)
        .with_header(Header::from_bytes("Cache-Control", "no-store").ok()?);
    Some(response.boxed())
}

/// With each `%XX` as its byte.
fn decoded(text: &str) -> Option<String> {
    let mut parts = text.split('%');
    let mut bytes = parts.next()?.as_bytes().to_vec();
    for part in parts {
        let (digits, rest) = part.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(digits, 16).ok()?);
        bytes.extend(rest.bytes());
    }
    String::from_utf8(bytes).ok()
}
