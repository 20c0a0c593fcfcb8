//! Reads text, Tiled, LDtk, Aseprite and PNG files into plain data.
