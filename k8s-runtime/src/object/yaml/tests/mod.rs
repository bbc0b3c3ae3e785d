mod manifest;
mod read;
mod write;
