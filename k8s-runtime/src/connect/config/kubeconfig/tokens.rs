//! Keeps OIDC tokens in their kubeconfig, where kubectl and the next run look for them.

use super::file::first_document;
use super::save::{Draft, Lock, read_regular};
use super::token_text;
use crate::connect::config::{Cause, Oidc, Tokens};
use crate::object::yaml::encoding;

impl Oidc {
    /// The tokens that the file holds now, if it still has this login.
    pub(crate) fn load_tokens(&self) -> Option<Tokens> {
        self.tokens_in(&encoding::decode(&read_regular(&self.file).ok()?).ok()?)
    }

    /// Puts `new` in place of `old`, and changes nothing else. It blocks.
    pub(crate) fn save_tokens(&self, old: &Tokens, new: &Tokens) -> Result<(), Cause> {
        if !self.file.is_file() {
            return Err("it is not a regular file".into());
        }
        // A lock that a crash left behind must not cost the only refresh token.
        let _lock = Lock::take(&self.file);
        let bytes = read_regular(&self.file)?;
        let mut text = encoding::decode(&bytes)?.into_owned();
        if self.tokens_in(&text).as_ref() != Some(old) {
            return Err("the entry has changed in the meantime".into());
        }
        if let Some(token) = &new.refresh {
            text = token_text::with_value(&text, &self.user, "refresh-token", token)
                .ok_or("refresh-token is written in a form that cannot be edited")?;
        }
        // The refresh token is worth saving alone, since it gets another ID token.
        if let Some(token) = &new.id {
            text = token_text::with_value(&text, &self.user, "id-token", token).unwrap_or(text);
        }
        Ok(Draft::write(&self.file, &encoding::encode_like(&bytes, &text))?.commit()?)
    }

    fn tokens_in(&self, text: &str) -> Option<Tokens> {
        let document = first_document(text).ok()?.0.value;
        let config = token_text::provider_config(&document, &self.user)?;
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
