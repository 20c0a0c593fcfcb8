//! The readers, on small files that the tests make.

mod ase_file;
mod aseprite;
mod broken;
mod corpus;
mod ldtk;
mod ldtk_file;
mod limits;
mod pictures;
mod promises;
mod report;
mod sheets;
mod spellings;
mod support;
mod terrain;
mod text;
mod tiled_json;
mod tiled_layers;
mod tiled_objects;
mod tiled_tiles;
mod tmx_file;
