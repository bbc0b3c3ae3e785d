//! Keeps OIDC tokens in their kubeconfig, where kubectl and the next run look for them.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::edit;
use super::first_document;
use crate::connect::config::{Cause, Oidc, Tokens};
use crate::object::yaml::encoding;

const LOCK_ATTEMPTS: u32 = 40;
const LOCK_PAUSE: Duration = Duration::from_millis(50);

impl Oidc {
    /// The tokens that the file holds now, if it still has this login.
    pub(crate) fn load_tokens(&self) -> Option<Tokens> {
        self.tokens_in(&encoding::decode(&read_regular(&self.file).ok()?).ok()?)
    }

    /// Puts `new` in place of `old`, and changes nothing else. It blocks.
    pub(crate) fn save_tokens(&self, old: &Tokens, new: &Tokens) -> Result<(), Cause> {
        let _lock = Lock::take(&self.file);
        let bytes = read_regular(&self.file)?;
        let mut text = encoding::decode(&bytes)?.into_owned();
        if self.tokens_in(&text).as_ref() != Some(old) {
            return Err("the entry has changed in the meantime".into());
        }
        if let Some(token) = &new.refresh {
            text = edit::with_value(&text, &self.user, "refresh-token", token)
                .ok_or("refresh-token is written in a form that cannot be edited")?;
        }
        // The refresh token is worth saving alone, since it gets another ID token.
        if let Some(token) = &new.id {
            text = edit::with_value(&text, &self.user, "id-token", token).unwrap_or(text);
        }
        Ok(replace(&self.file, &encoding::encode_like(&bytes, &text))?)
    }

    fn tokens_in(&self, text: &str) -> Option<Tokens> {
        let document = first_document(text).ok()?.0.value;
        let config = edit::provider_config(&document, &self.user)?;
        let token = |key: &str| {
            let token = config[key].as_str().filter(|token| !token.is_empty());
            token.map(str::to_owned)
        };
        (config["idp-issuer-url"] == self.issuer_url && config["client-id"] == self.client_id).then(
            || Tokens {
                id: token("id-token"),
                refresh: token("refresh-token"),
            },
        )
    }
}

/// A kubeconfig may have come through a pipe, which would block a second reader.
fn read_regular(path: &Path) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    fs::read(path)
}

/// Readers see the old file or the new one, whole. Links to it, its owner and its mode stay.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path)?;
    let original = fs::metadata(&path)?;
    if original.permissions().readonly() {
        return Err(io::Error::other("the file is read-only"));
    }
    let draft = beside(&path, &format!(".{:016x}.tmp", fastrand::u64(..)));
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.write(true).create_new(true).open(&draft)?;
    fill(file, bytes, &original)
        .and_then(|()| fs::rename(&draft, &path))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}

fn fill(mut file: File, bytes: &[u8], original: &fs::Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        fchown(&file, Some(original.uid()), Some(original.gid()))?;
    }
    file.set_permissions(original.permissions())?;
    file.write_all(bytes)?;
    file.sync_all()
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The file that kubectl creates beside a kubeconfig while it writes.
struct Lock(PathBuf);

impl Lock {
    /// Gives up after a while: a lock that a crash left behind must not cost the only refresh token.
    fn take(kubeconfig: &Path) -> Option<Self> {
        let path = beside(kubeconfig, ".lock");
        for _ in 0..LOCK_ATTEMPTS {
            match File::create_new(&path) {
                Ok(_) => return Some(Self(path)),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                    thread::sleep(LOCK_PAUSE);
                }
                Err(_) => break,
            }
        }
        None
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}
