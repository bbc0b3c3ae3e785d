//! Stand-ins that cannot be called, so that the compiler names the missing feature and not a missing method.

#[diagnostic::on_unimplemented(
    message = "exec, attach, port-forward and copy need a feature that is off",
    label = "add `pod-streams` to the features of k8s-api in Cargo.toml"
)]
pub trait NeedsPodStreams {
    type Call;

    fn call(self) -> Self::Call;
}

macro_rules! stand_ins {
    ($($method:ident($($argument:ident),*)),*) => {$(
        #[doc(hidden)]
        fn $method<Name, $($argument),*>(&self, name: Name, $(_: $argument),*) -> Name::Call
        where
            Name: super::without_pod_streams::NeedsPodStreams,
        {
            name.call()
        }
    )*};
}
pub(super) use stand_ins;
