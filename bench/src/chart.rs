//! How many times faster than the fastest peer each case is, as an SVG bar chart.

use std::fmt::Write;

const ROW: usize = 20;
const LEFT: f64 = 250.0;
const PIXELS_A_TIME: f64 = 56.0;
/// A longer bar is cut off here.
const MOST: f64 = 8.0;

pub fn svg(ratios: &[(String, f64)]) -> String {
    let (height, peer) = (ROW * (ratios.len() + 2), LEFT + PIXELS_A_TIME);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 {height}" width="760" font-family="sans-serif" font-size="13">
<rect width="760" height="{height}" fill="white"/>
<text x="{peer}" y="16">↓ the fastest peer; longer is faster</text>
"#
    );
    for (row, (case, ratio)) in (1..).zip(ratios) {
        let (top, width) = (row * ROW + 6, ratio.min(MOST) * PIXELS_A_TIME);
        let (line, before, after) = (top + 12, LEFT - 8.0, LEFT + width + 6.0);
        _ = write!(svg, r#"<text x="{before}" y="{line}" text-anchor="end">{case}</text>"#);
        _ = write!(
            svg,
            r#"<rect x="{LEFT}" y="{top}" width="{width:.0}" height="15" fill="steelblue"/>"#
        );
        _ = writeln!(svg, r#"<text x="{after:.0}" y="{line}">{ratio:.1}×</text>"#);
    }
    svg + &format!("<path d=\"M{peer} {ROW}V{}\" stroke=\"black\"/>\n</svg>\n", height - 10)
}
