//! Zip packs. No byte is returned before the entry's checksum has been verified.
//!
//! The zip crate reads the directory and every method. Stored and deflated entries without AES, which are
//! nearly all, skip its streaming readers for one positioned read and one call to libdeflate.

use std::cell::RefCell;
use std::io::{self, BufReader, Read};
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};
use self_cell::MutBorrow;
use zip::read::{ZipArchiveMetadata, ZipFileEntry};
use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive, ZipReadOptions};

use super::index::Index;
use super::source::{EntryKind, Source, file_buffer, loadable_size};
use super::storage::Span;
use super::{Stream, zip_crypto};
use crate::base::{Error, ErrorCode, Result, ensure, error, fail};

const UTF8_FLAG: u16 = 1 << 11;
const AES_METHOD: u64 = 99;
const LOCAL_HEADER_BYTES: usize = 30;
/// Deflate cannot expand its input by more than this.
const DEFLATE_RATIO: u64 = 1032;
/// A compressed or encrypted entry up to this size is streamed from memory, where seeking back costs nothing.
const STREAM_FROM_MEMORY: u64 = 4 << 20;
/// How many entries are tried before a password is called wrong.
const PASSWORD_SAMPLES: usize = 4;

pub struct ZipPack {
    bytes: Span,
    directory: Arc<ZipArchiveMetadata>,
    index: Index<usize>,
    password: Option<Box<[u8]>>,
}

impl From<ZipError> for Error {
    fn from(cause: ZipError) -> Self {
        match cause {
            ZipError::Io(cause) => cause.into(),
            ZipError::InvalidPassword => error!(WrongPassword, "the password is wrong"),
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => error!(WrongPassword, "it needs a password"),
            ZipError::CompressionMethodNotSupported(method) => {
                error!(Unsupported, "it uses compression method {method}; use store, deflate, deflate64, bzip2 or LZMA")
            }
            ZipError::UnsupportedArchive(what) => error!(Unsupported, "{what}"),
            other => error!(Damaged, "{other}"),
        }
    }
}

impl ZipPack {
    /// Names without the UTF-8 flag are read in `code_page`.
    pub fn open(bytes: Span, password: Option<&[u8]>, code_page: &'static Encoding) -> Result<Self> {
        let directory = ZipArchive::new(BufReader::with_capacity(64 << 10, bytes.clone()))?.metadata();
        let mut order = Vec::with_capacity(directory.len());
        for number in 0..directory.len() {
            order.push((directory.entry(number)?.central_header_start(), number));
        }
        // The crate keeps a repeated name at its first place; later entries must come later to win.
        order.sort_unstable();
        let mut index = Index::with_capacity(order.len());
        for (_, number) in order {
            let entry = directory.entry(number)?;
            let encoding = if entry.flags().as_u16() & UTF8_FLAG != 0 { UTF_8 } else { code_page };
            index.add(&encoding.decode_without_bom_handling(entry.name_raw()).0, number);
        }
        let pack = Self { bytes, directory, index, password: password.map(Into::into) };
        pack.check_password()?;
        Ok(pack)
    }

    /// One wrong password in 256 passes ZipCrypto's own check, so this reads small entries to their checksum.
    fn check_password(&self) -> Result {
        let files = || self.index.files().filter_map(|number| self.directory.entry(*number).ok());
        if self.password.is_none() && files().any(|entry| !entry.encrypted() && entry.size() > 0) {
            return Ok(());
        }
        // An empty entry's checksum proves nothing.
        let mut locked: Vec<_> = files().filter(|entry| entry.encrypted() && entry.size() > 0).collect();
        locked.sort_unstable_by_key(|entry| entry.size());
        let mut refusal = Ok(());
        for entry in locked.into_iter().take(PASSWORD_SAMPLES) {
            match self.unpack(entry, |reader| io::copy(reader, &mut io::sink())) {
                Ok(_) => return Ok(()),
                Err(error) if error.code() == ErrorCode::WrongPassword => refusal = Err(error),
                Err(error) if error.code() == ErrorCode::Damaged && refusal.is_ok() => {
                    refusal = Err(error!(WrongPassword, "the password is wrong, or the pack is damaged: {error}"));
                }
                Err(_) => {}
            }
        }
        refusal
    }

    fn entry(&self, name: &str) -> Option<ZipFileEntry<'_>> {
        self.directory.entry(*self.index.find(name)?).ok()
    }

    /// Runs `consume` on the crate's reader, which verifies size, CRC and MAC when it reaches the end.
    fn unpack<T>(&self, entry: ZipFileEntry, consume: impl FnOnce(&mut dyn Read) -> io::Result<T>) -> Result<T> {
        let mut reader = self.bytes.clone();
        let mut file = entry.with_reader(&mut reader, ZipReadOptions::new().password(self.password.as_deref()))?;
        consume(&mut file).map_err(|cause| match cause.downcast::<ZipError>() {
            Ok(cause) => cause.into(),
            Err(cause) => damaged(cause),
        })
    }

    /// The entry's data as it is stored. Sizes come from the directory, since a streamed local header has none.
    fn packed(&self, entry: &ZipFileEntry) -> Result<Span> {
        let mut header = [0; LOCAL_HEADER_BYTES];
        self.bytes.part(entry.header_start(), header.len() as u64)?.read_exact(&mut header).map_err(damaged)?;
        ensure!(header.starts_with(b"PK\x03\x04"), Damaged, "the entry is damaged: its header is missing");
        let field = |at: usize| u64::from(u16::from_le_bytes([header[at], header[at + 1]]));
        ensure!(field(8) != AES_METHOD, Unsupported, "it is encrypted with AES");
        let start = entry.header_start() + header.len() as u64 + field(26) + field(28);
        self.bytes.part(start, entry.compressed_size()).map_err(damaged)
    }

    fn read_entry(&self, entry: ZipFileEntry) -> Result<Vec<u8>> {
        let size = loadable_size(entry.size())?;
        let plausible = entry.compressed_size().min(self.bytes.size()).saturating_mul(DEFLATE_RATIO);
        if has_plain_method(&entry) {
            ensure!(entry.size() <= plausible, Damaged, "the entry is damaged: it claims more than its data can hold");
            // Only the crate can tell a wrong password from damage.
            match self.read_directly(&entry, size) {
                Err(_) if entry.encrypted() => {}
                outcome => return outcome,
            }
        }
        let mut bytes = Vec::with_capacity(plausible.min(size as u64) as usize + 1);
        self.unpack(entry, |reader| reader.read_to_end(&mut bytes))?;
        ensure!(bytes.len() == size, Damaged, "the entry is damaged: it is shorter than the pack says");
        Ok(bytes)
    }

    fn read_directly(&self, entry: &ZipFileEntry, size: usize) -> Result<Vec<u8>> {
        let mut packed = self.packed(entry)?;
        let mut bytes = file_buffer(loadable_size(packed.size())?);
        packed.read_exact(&mut bytes).map_err(damaged)?;
        if entry.encrypted() {
            zip_crypto::decrypt(&mut bytes, self.password.as_deref().unwrap_or_default());
        }
        if entry.compression() == CompressionMethod::Deflated {
            bytes = inflate(&bytes, size)?;
        }
        ensure!(
            bytes.len() == size && crc32fast::hash(&bytes) == entry.crc32(),
            Damaged,
            "the entry is damaged: its checksum is wrong"
        );
        Ok(bytes)
    }

    fn stream_entry(&self, name: &str, number: usize) -> Result<Stream> {
        let entry = self.directory.entry(number)?;
        let (size, is_plain) = (entry.size(), entry.compression() == CompressionMethod::Stored && !entry.encrypted());
        if !is_plain && size <= STREAM_FROM_MEMORY {
            return Stream::of_bytes(name, self.read_entry(entry)?);
        }
        let stored = is_plain.then(|| self.packed(&entry)).transpose()?;
        let found = self.unpack(entry, |reader| io::copy(reader, &mut io::sink()))?;
        ensure!(found == size, Damaged, "the entry is damaged: it is shorter than the pack says");
        let (directory, bytes, password) = (self.directory.clone(), self.bytes.clone(), self.password.clone());
        let unpack = move || -> io::Result<Box<dyn Read + Send>> {
            let reading = Reading::try_new((directory.clone(), MutBorrow::new(bytes.clone())), |(directory, bytes)| {
                directory
                    .entry(number)?
                    .with_reader(bytes.borrow_mut(), ZipReadOptions::new().password(password.as_deref()))
            });
            Ok(Box::new(reading?))
        };
        Ok(stored.map_or_else(|| Stream::packed(name, Arc::new(unpack), size), |stored| Stream::plain(name, stored)))
    }
}

type Unpacking<'a> = zip::read::ZipFile<'a, Span>;

self_cell::self_cell!(
    /// The crate's reader of one entry, with what it borrows.
    struct Reading {
        owner: (Arc<ZipArchiveMetadata>, MutBorrow<Span>),
        #[not_covariant]
        dependent: Unpacking,
    }
);

impl Read for Reading {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.with_dependent_mut(|_, file| file.read(buffer))
    }
}

fn has_plain_method(entry: &ZipFileEntry) -> bool {
    matches!(entry.compression(), CompressionMethod::Stored | CompressionMethod::Deflated)
}

fn damaged(cause: io::Error) -> Error {
    Error::from(cause).about("the entry is damaged")
}

fn inflate(input: &[u8], size: usize) -> Result<Vec<u8>> {
    thread_local! {
        static INFLATER: RefCell<libdeflater::Decompressor> = RefCell::default();
    }
    let mut bytes = file_buffer(size);
    match INFLATER.with_borrow_mut(|inflater| inflater.deflate_decompress(input, &mut bytes)) {
        outcome if size == 0 || outcome == Ok(size) => Ok(bytes),
        _ => fail!(Damaged, "the entry is damaged: its data does not inflate"),
    }
}

impl Source for ZipPack {
    fn contains(&self, name: &str) -> bool {
        self.index.find(name).is_some()
    }

    fn read(&self, name: &str) -> Option<Result<Vec<u8>>> {
        Some(self.read_entry(self.entry(name)?))
    }

    fn stream(&self, name: &str) -> Option<Result<Stream>> {
        Some(self.stream_entry(name, *self.index.find(name)?))
    }

    fn list(&self, folder: &str, found: &mut dyn FnMut(&str, EntryKind)) {
        self.index.list(folder, found);
    }
}
