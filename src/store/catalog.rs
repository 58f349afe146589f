//! A catalogue: what a drive held, in one SQLite file that is also its export.

use std::io::Read;
use std::path::{Path, PathBuf};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use rusqlite::{Connection, OpenFlags, OptionalExtension, Row, named_params};

use super::database::{self, Format, path_blob, path_column};
use super::filter::Filter;
use super::{migrations, wire};
use crate::error::{At, Error, FileFormat, Flaw, Result, StoreFault};
use crate::model::{Algorithm, Digest, Identity, Prefix, Stamp, Tally, Time};
use crate::platform::{self, Home};
use crate::text;

const FORMAT: Format = Format {
    kind: FileFormat::Catalog,
    application_id: u32::from_be_bytes(*b"TwfC"),
    // It is written once, aside, and then synced and renamed.
    pragmas: "PRAGMA synchronous=OFF; PRAGMA cache_size=-65536",
    steps: &[migrations::catalog_1::apply],
};
const LONGEST_NAME: usize = 80;

#[derive(Clone, Debug)]
pub struct About {
    pub name: String,
    /// Empty for a filter.
    pub root: PathBuf,
    pub algorithm: Algorithm,
    pub recorded: i64,
    pub total: Tally,
    /// Something was mounted at the root, so a bare folder there means that the drive is away.
    pub is_mount: bool,
    pub root_identity: Identity,
    pub is_filter: bool,
    pub file: PathBuf,
}

/// A file with its digest, or a symlink with its text.
#[derive(Clone, Debug)]
pub(crate) struct Recorded {
    /// Below the root, with `/` between its parts.
    pub path: PathBuf,
    pub digest: Option<Digest>,
    pub link: Option<PathBuf>,
    pub stamp: Stamp,
}

pub(crate) struct Catalog {
    pub about: About,
    connection: Connection,
}

fn file_of(home: &Home, name: &str) -> Result<PathBuf> {
    if name.is_empty() || name.len() > LONGEST_NAME || name.contains(char::is_control) {
        return Err(StoreFault::BadCatalogName {
            most_bytes: LONGEST_NAME,
        }
        .into());
    }
    Ok(home.catalogs().join(format!(
        "{}.db",
        utf8_percent_encode(name, NON_ALPHANUMERIC)
    )))
}

fn starts_like_filter(file: &Path) -> std::io::Result<bool> {
    let mut start = Vec::new();
    std::fs::File::open(file)?
        .take(Filter::MAGIC.len() as u64)
        .read_to_end(&mut start)?;
    Ok(start == Filter::MAGIC)
}

fn read_about(connection: &Connection, file: &Path) -> Result<About> {
    // It may come from anybody.
    connection
        .execute_batch("PRAGMA trusted_schema=OFF")
        .at(file)?;
    FORMAT.version_of(connection, file)?;
    let query = "SELECT name, root, algorithm, recorded, files, bytes, is_mount,
                     filter NOT NULL AS is_filter, root_device, root_inode FROM about";
    let read = |row: &Row| {
        let algorithm = wire::algorithm_named(row.get_ref("algorithm")?.as_str()?);
        Ok(About {
            name: row.get("name")?,
            root: path_column(row, "root")?.unwrap_or_default(),
            algorithm: algorithm.ok_or(rusqlite::Error::InvalidQuery)?,
            recorded: row.get("recorded")?,
            total: Tally {
                files: row.get::<_, i64>("files")? as u64,
                bytes: row.get::<_, i64>("bytes")? as u64,
            },
            is_mount: row.get("is_mount")?,
            is_filter: row.get("is_filter")?,
            root_identity: Identity {
                device: row.get::<_, i64>("root_device")? as u64,
                inode: row.get::<_, i64>("root_inode")? as u64,
            },
            file: file.to_owned(),
        })
    };
    connection.query_row(query, [], read).at(file)
}

fn insert_about(
    writing: &Connection,
    about: &About,
    filter: Option<&Filter>,
) -> rusqlite::Result<()> {
    writing.execute(
        "INSERT INTO about (name, root, algorithm, recorded, files, bytes, is_mount, filter,
             root_device, root_inode)
         VALUES (:name, :root, :algorithm, :recorded, :files, :bytes, :is_mount, :filter,
             :root_device, :root_inode)",
        named_params! {
            ":name": about.name,
            ":root": path_blob(&about.root),
            ":algorithm": wire::algorithm_name(about.algorithm),
            ":recorded": about.recorded,
            ":files": about.total.files as i64,
            ":bytes": about.total.bytes as i64,
            ":is_mount": about.is_mount,
            ":filter": filter.map(Filter::to_bytes),
            ":root_device": about.root_identity.device as i64,
            ":root_inode": about.root_identity.inode as i64,
        },
    )?;
    Ok(())
}

fn read_entry(row: &Row) -> rusqlite::Result<Recorded> {
    Ok(Recorded {
        path: path_column(row, "path")?.unwrap_or_default(),
        digest: row.get::<_, Option<[u8; 32]>>("digest")?.map(Digest),
        link: path_column(row, "link")?,
        stamp: Stamp {
            size: row.get::<_, i64>("size")? as u64,
            modified: Time {
                seconds: row.get("modified")?,
                nanos: row.get("modified_nanos")?,
            },
            inode: row.get::<_, i64>("inode")? as u64,
            changed_nanos: row.get("changed_nanos")?,
        },
    })
}

fn insert_entries(
    writing: &Connection,
    entries: impl IntoIterator<Item = Recorded>,
) -> rusqlite::Result<()> {
    let mut insert = writing.prepare(
        "INSERT INTO entries (path, size, digest, link, modified, modified_nanos, inode,
             changed_nanos)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    for entry in entries {
        insert.execute((
            path_blob(&entry.path),
            entry.stamp.size as i64,
            entry.digest.map(|digest| digest.0),
            entry.link.as_deref().map(path_blob),
            entry.stamp.modified.seconds,
            entry.stamp.modified.nanos,
            entry.stamp.inode as i64,
            entry.stamp.changed_nanos,
        ))?;
    }
    // Sorting once is quicker than keeping it in order while the rows come.
    writing.execute_batch("CREATE INDEX by_digest ON entries (digest)")
}

impl Catalog {
    pub(crate) fn exists(home: &Home, name: &str) -> Result<bool> {
        Ok(file_of(home, name)?.exists())
    }

    pub(crate) fn open(home: &Home, name: &str) -> Result<Self> {
        if !Self::exists(home, name)? {
            return Err(StoreFault::NoSuchCatalog(name.to_owned()).into());
        }
        Self::open_own(&file_of(home, name)?)
    }

    /// By name. One that cannot be opened does not hide the others.
    pub(crate) fn all(home: &Home) -> Vec<Result<Self>> {
        let mut files: Vec<_> = home
            .catalogs()
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .map(|it| it.path())
            .collect();
        files.retain(|file| file.extension().is_some_and(|ending| ending == "db"));
        files.sort();
        files.iter().map(|file| Self::open_own(file)).collect()
    }

    fn open_own(file: &Path) -> Result<Self> {
        platform::narrow_to_owner(file);
        Self::open_file(file)
    }

    fn open_file(file: &Path) -> Result<Self> {
        let connection =
            Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY).at(file)?;
        match read_about(&connection, file) {
            Ok(about) => Ok(Self { about, connection }),
            Err(error) if database::is_disk_failure(&error) => Err(error),
            Err(Error::Database { source, .. }) => Err(Error::malformed(
                file,
                FileFormat::CatalogOrFilter,
                Flaw::Unrecognised(source.to_string()),
            )),
            Err(other) => Err(other),
        }
    }

    pub(crate) fn remove(home: &Home, name: &str) -> Result<()> {
        let file = file_of(home, name)?;
        // A damaged one can be removed too, so opening it is only for the error that a missing one gives.
        if file.exists() {
            platform::remove_own_file(&file).at(&file)
        } else {
            Self::open(home, name).map(drop)
        }
    }

    /// Replaces any catalogue of that name, all at once.
    pub(crate) fn write(
        home: &Home,
        about: &About,
        entries: impl IntoIterator<Item = Recorded>,
        filter: Option<&Filter>,
    ) -> Result<About> {
        let file = file_of(home, &about.name)?;
        Home::make_room_for(&file)?;
        let aside = platform::private_file_aside(&file).at(&file)?;
        let mut connection = FORMAT.open(aside.path())?;
        let writing = connection.transaction().at(&file)?;
        insert_about(&writing, about, filter).at(&file)?;
        insert_entries(&writing, entries).at(&file)?;
        writing.commit().at(&file)?;
        drop(connection);
        platform::put_in_place(aside, &file).at(&file)?;
        Ok(Self::open_file(&file)?.about)
    }

    fn select(&self, condition: &str, values: impl rusqlite::Params) -> Result<Vec<Recorded>> {
        let query = self
            .connection
            .prepare_cached(&format!("SELECT * FROM entries {condition}"));
        query
            .and_then(|mut query| query.query_map(values, read_entry)?.collect())
            .at(&self.about.file)
    }

    pub(crate) fn entries(&self) -> Result<Vec<Recorded>> {
        self.select("", [])
    }

    pub(crate) fn with_digest(&self, digest: Digest) -> Result<Vec<Recorded>> {
        self.select("WHERE digest = ?", [digest.0])
    }

    /// One entry for each of the first few contents.
    pub(crate) fn with_prefix(&self, prefix: &Prefix, most: usize) -> Result<Vec<Recorded>> {
        self.select(
            "WHERE digest BETWEEN ? AND ? GROUP BY digest LIMIT ?",
            (prefix.first.0, prefix.last.0, most as i64),
        )
    }

    /// The one it was imported as, or else one made from its digests.
    pub(crate) fn filter(&self) -> Result<Filter> {
        let file = &self.about.file;
        let stored = self.connection.query_row(
            "SELECT filter FROM about WHERE filter NOT NULL",
            [],
            |row| row.get::<_, Vec<u8>>("filter"),
        );
        if let Some(bytes) = stored.optional().at(file)? {
            return Filter::from_bytes(&bytes, file);
        }
        let mut query = self
            .connection
            .prepare("SELECT DISTINCT digest FROM entries WHERE digest NOT NULL")
            .at(file)?;
        let digests: rusqlite::Result<Vec<_>> = query
            .query_map([], |row| row.get("digest").map(Digest))
            .at(file)?
            .collect();
        Ok(Filter::new(
            &digests.at(file)?,
            self.about.algorithm,
            self.about.recorded,
        ))
    }

    pub(crate) fn export(&self, to: &Path, as_filter: bool) -> Result<()> {
        // An earlier export may be replaced, but a slip of the hand must not cost any other file.
        let is_export = || Self::open_file(to).is_ok() || starts_like_filter(to).unwrap_or(false);
        if to.metadata().is_ok_and(|it| it.is_file() && it.len() > 0) && !is_export() {
            return Err(StoreFault::NotAnExport(to.to_owned()).into());
        }
        let bytes = if as_filter || self.about.is_filter {
            Some(self.filter()?.to_bytes())
        } else {
            None
        };
        let write = |out: &mut dyn std::io::Write| match bytes {
            Some(bytes) => out.write_all(&bytes),
            None => std::io::copy(&mut std::fs::File::open(&self.about.file)?, out).map(drop),
        };
        platform::write_own_file(to, write).at(to)
    }

    /// Its rows are copied into a new file, so nothing else that the file may hold comes along.
    pub(crate) fn import(home: &Home, file: &Path, name: Option<&str>) -> Result<About> {
        let mut import = if starts_like_filter(file).at(file)? {
            Import::of_filter(file)?
        } else {
            Import::of_catalog(file)?
        };
        if let Some(name) = name {
            import.about.name = name.to_owned();
        }
        if Self::exists(home, &import.about.name)? {
            return Err(StoreFault::CatalogExists(import.about.name).into());
        }
        Self::write(home, &import.about, import.entries, import.filter.as_ref())
    }
}

/// All that is taken from an exported file.
struct Import {
    about: About,
    entries: Vec<Recorded>,
    filter: Option<Filter>,
}

impl Import {
    fn of_filter(file: &Path) -> Result<Self> {
        let bytes = std::fs::read(file).at(file)?;
        let filter = Filter::from_bytes(&bytes, file)?;
        let about = About {
            name: text::name(file.file_stem().unwrap_or_default()).into_owned(),
            root: PathBuf::new(),
            algorithm: filter.algorithm,
            recorded: filter.recorded,
            total: Tally {
                files: filter.contents,
                bytes: 0,
            },
            is_mount: false,
            root_identity: Identity::default(),
            is_filter: true,
            file: file.into(),
        };
        Ok(Self {
            about,
            entries: Vec::new(),
            filter: Some(filter),
        })
    }

    fn of_catalog(file: &Path) -> Result<Self> {
        let foreign = Catalog::open_file(file)?;
        let check = "PRAGMA integrity_check(1)";
        let verdict: rusqlite::Result<String> =
            foreign.connection.query_row(check, [], |row| row.get(0));
        if verdict.as_deref() != Ok("ok") {
            log::debug!("{file:?} fails its check: {verdict:?}");
            return Err(Error::malformed(file, FORMAT.kind, Flaw::CutShort));
        }
        let entries = foreign.entries()?;
        let filter = if foreign.about.is_filter {
            Some(foreign.filter()?)
        } else {
            None
        };
        Ok(Self {
            about: foreign.about,
            entries,
            filter,
        })
    }
}
