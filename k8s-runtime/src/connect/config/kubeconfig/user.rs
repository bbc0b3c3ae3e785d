//! A user of a kubeconfig, and which of its ways to log in is taken.

use std::sync::Arc;

use super::auth_provider::AuthProvider;
use super::entries::{Cluster, FileOrData};
use super::exec::Exec;
use super::fields::{Fields, Origin};
use crate::connect::config::{
    Authorization, Environment, Identity, Impersonation, Login, Provider, SecretSource,
};
use crate::error::Error;

pub(super) struct User {
    origin: Origin,
    token: Option<SecretSource>,
    token_file: Option<SecretSource>,
    username: Option<String>,
    password: Option<String>,
    certificate: FileOrData,
    key: FileOrData,
    exec: Option<Exec>,
    auth_provider: Option<AuthProvider>,
    impersonation: Option<Impersonation>,
}

impl User {
    pub(super) fn read(fields: &Fields) -> Result<Self, Error> {
        fields.extensions()?;
        let (exec, auth_provider) = (fields.map("exec")?, fields.map("auth-provider")?);
        Ok(Self {
            origin: fields.origin.clone(),
            token: fields.secret("token")?,
            token_file: fields.file("tokenFile")?,
            username: fields.string("username")?,
            password: fields.string("password")?,
            certificate: FileOrData::read(fields, "client-certificate")?,
            key: FileOrData::read(fields, "client-key")?,
            exec: exec.as_ref().map(Exec::read).transpose()?,
            auth_provider: auth_provider.as_ref().map(AuthProvider::read).transpose()?,
            impersonation: read_impersonation(fields)?,
        })
    }

    pub(super) fn login(
        &self,
        name: &str,
        cluster: &Cluster,
        environment: Environment,
    ) -> Result<Login, Error> {
        let mut login = self.login_without_provider()?;
        if let Some(exec) = &self.exec {
            let plugin = exec.plugin(cluster)?;
            if login.authorization.is_some() || login.identity.is_some() {
                self.origin
                    .warn("exec is ignored, because a token, a password or a certificate is set");
            } else {
                login.provider = Some(Provider::Exec(Arc::new(plugin)));
            }
        }
        if let Some(provider) = &self.auth_provider {
            let oidc = provider.oidc(name, environment)?;
            if login.authorization.is_some() {
                self.origin
                    .warn("auth-provider is ignored, because a token or a password is set");
            } else {
                login.provider = Some(Provider::Oidc(Arc::new(oidc)));
            }
        }
        Ok(login)
    }

    /// Only the impersonation: credentials are not sent over plain HTTP.
    pub(super) fn login_without_tls(&self) -> Result<Login, Error> {
        let login = self.login_without_provider()?;
        if login.authorization.is_some()
            || login.identity.is_some()
            || self.exec.is_some()
            || self.auth_provider.is_some()
        {
            self.origin
                .warn("the credentials are not sent, because the server is plain HTTP");
        }
        Ok(Login {
            impersonation: login.impersonation,
            ..Login::default()
        })
    }

    fn login_without_provider(&self) -> Result<Login, Error> {
        if self.exec.is_some() && self.auth_provider.is_some() {
            return Err(self.invalid("exec and auth-provider are both set; remove one"));
        }
        if (self.impersonation.as_ref()).is_some_and(|other| other.user.is_empty()) {
            return Err(self.invalid("as-uid, as-groups and as-user-extra need a user in as"));
        }
        Ok(Login {
            authorization: self.authorization()?,
            identity: self.identity()?,
            impersonation: self.impersonation.clone(),
            ..Login::default()
        })
    }

    fn authorization(&self) -> Result<Option<Authorization>, Error> {
        let bearer = match (self.token_file.clone(), self.token.clone()) {
            (Some(token), fallback) => Some(Authorization::Bearer { token, fallback }),
            (None, token) => token.map(Authorization::bearer),
        };
        let password = self.password.as_deref();
        let basic = (self.username.as_deref())
            .map(|username| Authorization::basic(username, password.unwrap_or_default()));
        if (bearer.is_some() && basic.is_some()) || (self.token.is_some() && password.is_some()) {
            return Err(self.invalid("a token and a username or password are both set; remove one"));
        }
        if basic.is_none() && password.is_some() {
            self.origin
                .warn("password is ignored, because username is not set");
        }
        Ok(bearer.or(basic))
    }

    fn identity(&self) -> Result<Option<Identity>, Error> {
        let Some(certificate) = self.certificate.source(&self.origin)? else {
            if !matches!(self.key.source(&self.origin), Ok(None)) {
                self.origin
                    .warn("client-key is ignored, because client-certificate is not set");
            }
            return Ok(None);
        };
        let key = self.key.source(&self.origin)?;
        let key = key.ok_or_else(|| self.invalid("client-certificate needs a client-key"))?;
        Ok(Some(Identity { certificate, key }))
    }

    fn invalid(&self, why: &str) -> Error {
        self.origin.invalid(why)
    }
}

fn read_impersonation(fields: &Fields) -> Result<Option<Impersonation>, Error> {
    let mut other = Impersonation::user(fields.string("as")?.unwrap_or_default())
        .with_groups(fields.strings("as-groups")?);
    other.name = fields.origin.setting("impersonation");
    other.uid = fields.string("as-uid")?;
    if let Some(extra) = fields.map("as-user-extra")? {
        for key in extra.keys() {
            for value in extra.strings(key)? {
                other = other.with_extra(key, value);
            }
        }
    }
    let is_empty = other.user.is_empty()
        && other.uid.is_none()
        && other.groups.is_empty()
        && other.extra.is_empty();
    Ok((!is_empty).then_some(other))
}
