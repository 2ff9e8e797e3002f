//! A command's file, or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use ternion_engine::message;
use ternion_engine::words::{Message, system_error};

/// Standard input if there is no `path`, or it is `-`. A file comes with its size, if it has one.
pub fn open(path: Option<&Path>) -> Result<(Box<dyn Read>, Option<u64>), Message> {
    let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
        return Ok((Box::new(io::stdin().lock()), None));
    };
    let file =
        File::open(path).map_err(|error| message!("cli-cannot-open", path, error = system_error(&error)))?;
    let size = file.metadata().ok().map(|metadata| metadata.len()).filter(|&size| size > 0);
    Ok((Box::new(file), size))
}
