//! Streams a file as UTF-8 with LF line ends, however it was packed and encoded.

use anyhow::{Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use guess_the_price::{Market, SAMPLE, encoding_of};
use indicatif::{DecimalBytes, ProgressBar, ProgressFinish, ProgressStyle};
use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

pub const MAX_UNPACKED: u64 = 1_000_000_000;

/// Parsers hold one row or element at a time, so this bounds their memory.
const MAX_RECORD: usize = 1 << 20;

/// Enough to hold any format's header.
const HEAD: u64 = 1 << 16;

#[derive(Clone)]
pub struct Input {
    pub path: PathBuf,
    pub max_unpacked: u64,
    /// Hints at the file's encoding, once it is known.
    pub market: Option<Market>,
}

impl Input {
    pub fn at(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            max_unpacked: MAX_UNPACKED,
            market: None,
        }
    }

    pub fn for_market(&self, market: Market) -> Self {
        Self {
            market: Some(market),
            ..self.clone()
        }
    }

    pub fn file_name(&self) -> String {
        let name = self.path.file_name().unwrap_or_default();
        name.to_string_lossy().into_owned()
    }

    /// Shows a progress bar, where standard error is a terminal, until the text is dropped.
    pub fn open(&self) -> Result<Text> {
        let metadata = fs::metadata(&self.path)?;
        ensure!(metadata.is_file(), "this is not a file");
        ensure!(
            metadata.len() <= self.max_unpacked,
            "the file is over {}: no price file is so large",
            DecimalBytes(self.max_unpacked)
        );
        let progress = ProgressBar::new(metadata.len())
            .with_style(ProgressStyle::with_template(
                "{msg} {wide_bar} {bytes}/{total_bytes} {eta}",
            )?)
            .with_message(self.file_name())
            .with_finish(ProgressFinish::AndClear);

        let (start, file) = peek(progress.wrap_read(File::open(&self.path)?), 4)?;
        let unpacked: Box<dyn Read> = match start[..] {
            [0x1f, 0x8b, ..] => Box::new(MultiGzDecoder::new(file)),
            [b'P', b'K', 3, 4] | [0xd0, 0xcf, 0x11, 0xe0] => {
                bail!("this is a workbook or a zip archive; save it as CSV, or unpack it")
            }
            _ => Box::new(file),
        };
        let (start, bytes) = peek(
            Capped {
                bytes: unpacked,
                read: 0,
                limit: self.max_unpacked,
            },
            SAMPLE as u64,
        )?;
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_of(&start, self.market)))
            .bom_override(true)
            .strip_bom(true)
            .build(bytes);
        Ok(Text {
            decoded: Box::new(decoded),
            after_return: false,
            record_size: 0,
        })
    }

    pub fn head(&self) -> Result<String> {
        let mut head = Vec::new();
        self.open()?.take(HEAD).read_to_end(&mut head)?;
        Ok(String::from_utf8_lossy(&head).into_owned())
    }
}

/// The first `count` bytes, and a reader that still starts with them.
fn peek(mut reader: impl Read, count: u64) -> io::Result<(Vec<u8>, impl Read)> {
    let mut start = Vec::new();
    reader.by_ref().take(count).read_to_end(&mut start)?;
    Ok((start.clone(), Cursor::new(start).chain(reader)))
}

struct Capped {
    bytes: Box<dyn Read>,
    read: u64,
    limit: u64,
}

impl Read for Capped {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer).map_err(|error| {
            io::Error::other(format!(
                "the file is damaged or cut short ({error}); fetch it again"
            ))
        })?;
        self.read += count as u64;
        if self.read > self.limit {
            let limit = DecimalBytes(self.limit);
            return Err(io::Error::other(format!(
                "stopped after unpacking {limit}: no price file is so large"
            )));
        }
        Ok(count)
    }
}

pub struct Text {
    decoded: Box<dyn Read>,
    after_return: bool,
    record_size: usize,
}

impl Text {
    /// A parser calls this between rows or elements.
    pub fn start_record(&mut self) {
        self.record_size = 0;
    }
}

impl Read for Text {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.record_size > MAX_RECORD {
            return Err(io::Error::other(
                "a row or element runs on for over 1 MB; is a quote left open?",
            ));
        }
        loop {
            let count = self.decoded.read(buffer)?;
            let mut kept = 0;
            for place in 0..count {
                let byte = buffer[place];
                if !(self.after_return && byte == b'\n') {
                    buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                    kept += 1;
                }
                self.after_return = byte == b'\r';
            }
            // Returning 0 for a lone dropped LF would read as the end of the file.
            if kept > 0 || count == 0 {
                self.record_size += kept;
                return Ok(kept);
            }
        }
    }
}
