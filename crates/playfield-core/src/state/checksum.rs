use super::shared::UNHASHED;
use serde::Serialize;
use serde::de::value::Error;
use serde::ser;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

/// The xxh3 hash of all that `value` serialises, the same on every machine and in every build.
///
/// All NaNs count as one and −0 as 0, because their bits differ between builds.
///
/// # Panics
///
/// If a hand-written `Serialize` within `value` fails.
pub fn checksum<T: Serialize + ?Sized>(value: &T) -> u64 {
    let mut hasher = Hasher { buffer: [0; BUFFER], len: 0, stream: None };
    value.serialize(&mut hasher).expect("a game's state serialises");
    let rest = &hasher.buffer[..hasher.len];
    match &mut hasher.stream {
        None => xxh3_64(rest),
        Some(stream) => {
            stream.update(rest);
            stream.digest()
        }
    }
}

const BUFFER: usize = 1024;

/// Gathers fields in a buffer, since xxh3 is slow on a few bytes at a time.
struct Hasher {
    buffer: [u8; BUFFER],
    len: usize,
    stream: Option<Xxh3Default>,
}

type Done = Result<(), Error>;

impl Hasher {
    #[inline(always)]
    fn write<const N: usize>(&mut self, bytes: [u8; N]) -> Done {
        if self.len > BUFFER - N {
            self.flush();
        }
        self.buffer[self.len..self.len + N].copy_from_slice(&bytes);
        self.len += N;
        Ok(())
    }

    #[cold]
    fn flush(&mut self) {
        self.stream.get_or_insert_default().update(&self.buffer[..self.len]);
        self.len = 0;
    }

    /// Lengths are hashed as 64 bits, whatever the width of `usize`.
    #[inline]
    fn begin(&mut self, len: Option<usize>) -> Result<&mut Self, Error> {
        self.write(len.map_or(u64::MAX, |len| len as u64).to_le_bytes())?;
        Ok(self)
    }

    #[inline]
    fn variant(&mut self, index: u32) -> Result<&mut Self, Error> {
        self.write(index.to_le_bytes())?;
        Ok(self)
    }
}

macro_rules! numbers {
    ($($method:ident($value:ident: $type:ty) => $plain:expr;)+) => {$(
        #[inline]
        fn $method(self, $value: $type) -> Done {
            self.write($plain.to_le_bytes())
        }
    )+};
}

type Text = &'static str;

impl ser::Serializer for &mut Hasher {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    numbers! {
        serialize_bool(v: bool) => u8::from(v);
        serialize_char(v: char) => u32::from(v);
        serialize_i8(v: i8) => v;
        serialize_i16(v: i16) => v;
        serialize_i32(v: i32) => v;
        serialize_i64(v: i64) => v;
        serialize_i128(v: i128) => v;
        serialize_u8(v: u8) => v;
        serialize_u16(v: u16) => v;
        serialize_u32(v: u32) => v;
        serialize_u64(v: u64) => v;
        serialize_u128(v: u128) => v;
        serialize_f32(v: f32) => if v.is_nan() { u32::MAX } else { (v + 0.0).to_bits() };
        serialize_f64(v: f64) => if v.is_nan() { u64::MAX } else { (v + 0.0).to_bits() };
    }

    fn is_human_readable(&self) -> bool {
        false
    }

    fn serialize_str(self, text: &str) -> Done {
        self.serialize_bytes(text.as_bytes())
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Done {
        self.write(xxh3_64(bytes).to_le_bytes())
    }

    #[inline]
    fn serialize_none(self) -> Done {
        self.write([0])
    }

    #[inline]
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        self.write([1])?;
        value.serialize(self)
    }

    #[inline]
    fn serialize_unit(self) -> Done {
        Ok(())
    }

    #[inline]
    fn serialize_unit_struct(self, _: Text) -> Done {
        Ok(())
    }

    #[inline]
    fn serialize_unit_variant(self, _: Text, index: u32, _: Text) -> Done {
        self.variant(index).map(drop)
    }

    #[inline]
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: Text, value: &T) -> Done {
        if name == UNHASHED { Ok(()) } else { value.serialize(self) }
    }

    #[inline]
    fn serialize_newtype_variant<T>(self, _: Text, index: u32, _: Text, value: &T) -> Done
    where
        T: Serialize + ?Sized,
    {
        value.serialize(self.variant(index)?)
    }

    #[inline]
    fn serialize_seq(self, len: Option<usize>) -> Result<Self, Error> {
        self.begin(len)
    }

    #[inline]
    fn serialize_map(self, len: Option<usize>) -> Result<Self, Error> {
        self.begin(len)
    }

    #[inline]
    fn serialize_tuple(self, _: usize) -> Result<Self, Error> {
        Ok(self)
    }

    #[inline]
    fn serialize_tuple_struct(self, _: Text, _: usize) -> Result<Self, Error> {
        Ok(self)
    }

    #[inline]
    fn serialize_struct(self, _: Text, _: usize) -> Result<Self, Error> {
        Ok(self)
    }

    #[inline]
    fn serialize_tuple_variant(self, _: Text, i: u32, _: Text, _: usize) -> Result<Self, Error> {
        self.variant(i)
    }

    #[inline]
    fn serialize_struct_variant(self, _: Text, i: u32, _: Text, _: usize) -> Result<Self, Error> {
        self.variant(i)
    }
}

macro_rules! compounds {
    ($($name:ident: $($method:ident($($key:ty)?)),+;)+) => {$(
        impl ser::$name for &mut Hasher {
            type Ok = ();
            type Error = Error;

            $(
                #[inline]
                fn $method<T: Serialize + ?Sized>(&mut self, $(_: $key,)? value: &T) -> Done {
                    value.serialize(&mut **self)
                }
            )+

            #[inline]
            fn end(self) -> Done {
                Ok(())
            }
        }
    )+};
}

compounds! {
    SerializeSeq: serialize_element();
    SerializeTuple: serialize_element();
    SerializeTupleStruct: serialize_field();
    SerializeTupleVariant: serialize_field();
    SerializeMap: serialize_key(), serialize_value();
    SerializeStruct: serialize_field(Text);
    SerializeStructVariant: serialize_field(Text);
}
