//! Reads the request of an AdmissionReview, and its objects in the same pass.

use super::Operation;
use crate::authentication::v1::UserInfo;
use crate::error::CodecError;
use crate::{Resource, Wire};
use k8s_runtime::__private::{Enclosed, Scanner, read_enclosed};

pub(super) struct Request<'a, K> {
    pub uid: Option<String>,
    pub name: Option<String>,
    pub operation: Option<Operation>,
    pub user: Option<UserInfo>,
    pub is_dry_run: Option<bool>,
    pub object: Option<Enclosed<'a, K>>,
    pub old_object: Option<Enclosed<'a, K>>,
}

impl<'a, K: Resource> Request<'a, K> {
    /// None if `body` is no review.
    pub fn read(body: &'a [u8]) -> Option<Self> {
        let mut scanner = Scanner::new(str::from_utf8(body).ok()?);
        let mut request = Self {
            uid: None,
            name: None,
            operation: None,
            user: None,
            is_dry_run: None,
            object: None,
            old_object: None,
        };
        let has = |scanner: &mut Scanner<'_>, expected: &str| match scanner.string()? == expected {
            true => Ok(()),
            false => Err(scanner.unexpected(expected)),
        };
        let outcome = scanner.members(|scanner, name| match name {
            "apiVersion" => has(scanner, "admission.k8s.io/v1"),
            "kind" => has(scanner, "AdmissionReview"),
            "request" => scanner.members(|scanner, name| request.read_member(scanner, name)),
            _ => scanner.skip(),
        });
        outcome.and_then(|()| scanner.expect_end()).ok()?;
        Some(request)
    }

    fn read_member(&mut self, scanner: &mut Scanner<'a>, name: &str) -> Result<(), CodecError> {
        match name {
            "uid" => self.uid = value(scanner)?,
            "name" => self.name = value(scanner)?,
            "operation" => self.operation = value(scanner)?,
            "userInfo" => self.user = value(scanner)?,
            "dryRun" => self.is_dry_run = value(scanner)?,
            "object" => self.object = read_enclosed(scanner)?,
            "oldObject" => self.old_object = read_enclosed(scanner)?,
            _ => scanner.skip()?,
        }
        Ok(())
    }
}

fn value<T: Wire>(scanner: &mut Scanner<'_>) -> Result<Option<T>, CodecError> {
    read_enclosed(scanner)?.map(|it| it.value).transpose()
}
