use crate::art::{BoxRole, Mask, NamedBox, Pose, Sheets};
use crate::{Body, Form, Name, Rect};
use glam::{IVec2, Vec2};

/// A body's [`Form`], placed on the playfield.
pub(crate) enum Figure<'a> {
    Box(Rect),
    /// The largest circle in the middle of this box.
    Circle(Rect),
    Mask {
        mask: &'a Mask,
        pose: Pose,
        corner: IVec2,
        bounds: Rect,
    },
}

impl<'a> Figure<'a> {
    #[inline]
    pub fn of(body: &Body, sheets: &'a Sheets) -> Self {
        match body.form {
            Form::Box => Self::Box(body.hitbox()),
            Form::Circle => Self::Circle(body.hitbox()),
            Form::Mask => Self::mask_of(body, sheets).unwrap_or(Self::Box(body.hitbox())),
        }
    }

    fn mask_of(body: &Body, sheets: &'a Sheets) -> Option<Self> {
        let (sheet, corner) = (sheets.get(body.look.sheet())?, body.hitbox().pos());
        let frame = body.look.index_in(sheet);
        let pose = Pose::new(&body.look, sheet, frame, body.size());
        let bounds = pose.bounds(Rect::at(IVec2::ZERO, sheet.size)).moved(corner);
        let bounds = bounds.intersection(body.hitbox());
        Some(Self::Mask { mask: sheets.mask(body.look.sheet(), frame)?, pose, corner, bounds })
    }

    #[inline]
    pub fn bounds(&self) -> Rect {
        let (Self::Box(bounds) | Self::Circle(bounds) | Self::Mask { bounds, .. }) = self;
        *bounds
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let both = self.bounds().intersection(other.bounds());
        match (self, other) {
            _ if both.is_empty() => false,
            (Self::Box(_), Self::Box(_)) => true,
            (Self::Circle(a), Self::Circle(b)) => {
                is_shorter(doubled_centre(*a) - doubled_centre(*b), diameter(*a) + diameter(*b))
            }
            (Self::Circle(circle), Self::Box(_)) | (Self::Box(_), Self::Circle(circle)) => {
                circle_reaches(*circle, both)
            }
            _ => both.points().any(|pixel| self.covers(pixel) && other.covers(pixel)),
        }
    }

    /// Whether it has some of `pixel`, which is within its bounds.
    fn covers(&self, pixel: IVec2) -> bool {
        match self {
            Self::Box(_) => true,
            Self::Circle(circle) => circle_reaches(*circle, Rect::at(pixel, IVec2::ONE)),
            Self::Mask { mask, pose, corner, .. } => {
                mask.contains(pose.unplace((pixel - corner).as_vec2() + 0.5).floor().as_ivec2())
            }
        }
    }

    /// How far along its way, from 0 to 1, a bullet of `radius` first overlaps the figure.
    pub fn entry(&self, from: Vec2, by: Vec2, radius: f32) -> Option<f32> {
        let bounds = self.bounds();
        let half = bounds.size().as_vec2() / 2.0 + radius;
        let entry = line_entry(from - bounds.centre(), by, half).filter(|_| !bounds.is_empty())?;
        match self {
            Self::Box(_) => Some(entry),
            Self::Circle(_) => circle_entry(from - bounds.centre(), by, half.min_element()),
            Self::Mask { .. } => {
                let pixel = 1.0 / by.abs().max_element().max(1.0);
                let steps = (2.0 * half.max_element()).min(1.0 / pixel) as i32 + 1;
                (0..=steps).map(|step| (entry + step as f32 * pixel).min(1.0)).find(|&time| {
                    let at = from + by * time;
                    let (min, max) =
                        ((at - radius).floor().as_ivec2(), (at + radius).ceil().as_ivec2());
                    self.overlaps(&Self::Box(Rect::between(min, max.max(min + 1))))
                })
            }
        }
    }
}

/// How far along `by`, from 0 to 1, a point at `from` is first within `half` of the origin on
/// both axes.
#[inline(always)]
pub(crate) fn line_entry(from: Vec2, by: Vec2, half: Vec2) -> Option<f32> {
    let (middle, span) = (from + by * 0.5, by.abs());
    let apart = middle.abs() - span * 0.5;
    // The three axes that can separate a line from a box: x, y and the line's normal.
    let beside = middle.perp_dot(by).abs() > half.x * span.y + half.y * span.x;
    if !((apart.x < half.x) & (apart.y < half.y)) | beside {
        return None;
    }
    // Within the box on an axis the time is negative or NaN, and then it counts as 0.
    let times = (from.abs() - half) / span;
    let later = |a: f32, b: f32| if a > b { a } else { b };
    Some(later(times.x, later(times.y, 0.0)).min(1.0))
}

fn circle_entry(from: Vec2, by: Vec2, radius: f32) -> Option<f32> {
    if from.length_squared() < radius * radius {
        return Some(0.0);
    }
    let nearest = -from.dot(by) / by.length_squared();
    let inside = radius * radius - (from + by * nearest).length_squared();
    let time = nearest - (inside / by.length_squared()).sqrt();
    (inside > 0.0 && nearest > 0.0 && time < 1.0).then_some(time.max(0.0))
}

fn doubled_centre(rect: Rect) -> IVec2 {
    rect.pos() + rect.end()
}

fn diameter(circle: Rect) -> i32 {
    circle.size().min_element()
}

fn is_shorter(vector: IVec2, length: i32) -> bool {
    let square = |n: i32| i64::from(n) * i64::from(n);
    square(vector.x) + square(vector.y) < square(length)
}

fn circle_reaches(circle: Rect, rect: Rect) -> bool {
    let centre = doubled_centre(circle);
    is_shorter(centre.clamp(rect.pos() * 2, rect.end() * 2) - centre, diameter(circle))
}

/// The boxes of the frame that `body` shows, placed on the playfield.
pub(crate) fn named_boxes<'a>(
    body: &Body,
    sheets: &'a Sheets,
) -> impl Iterator<Item = NamedBox> + use<'a> {
    let corner = body.hitbox().pos();
    let frame =
        body.look.boxed.then(|| sheets.get(body.look.sheet())).flatten().and_then(|sheet| {
            let index = body.look.index_in(sheet);
            Some((sheet.frames.get(index)?, Pose::new(&body.look, sheet, index, body.size())))
        });
    frame.into_iter().flat_map(move |(frame, pose)| {
        let place = move |named: &NamedBox| NamedBox {
            rect: pose.bounds(named.rect).moved(corner),
            ..*named
        };
        frame.boxes.iter().map(place)
    })
}

/// Where `body` can be struck or shot: its frame's hurt boxes or, with none, its form.
pub(crate) fn hurt_figures<'a>(
    body: &Body,
    sheets: &'a Sheets,
) -> impl Iterator<Item = (Name, Figure<'a>)> + use<'a> {
    let mut boxes =
        named_boxes(body, sheets).filter(|named| named.role == BoxRole::Hurt).peekable();
    let form = boxes.peek().is_none().then(|| (Name::NONE, Figure::of(body, sheets)));
    boxes.map(|named| (named.name, Figure::Box(named.rect))).chain(form)
}
