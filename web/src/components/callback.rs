//! Yew's `filter_reform` changes a callback's return type, so that it fits no listener.

use yew::Callback;

pub trait ReformSome<T> {
    /// Like `reform`, but input that `convert` turns into `None` is dropped.
    fn reform_some<I: 'static>(&self, convert: impl Fn(I) -> Option<T> + 'static) -> Callback<I>;
}

impl<T: 'static> ReformSome<T> for Callback<T> {
    fn reform_some<I: 'static>(&self, convert: impl Fn(I) -> Option<T> + 'static) -> Callback<I> {
        let callback = self.clone();
        Callback::from(move |input| {
            if let Some(value) = convert(input) {
                callback.emit(value);
            }
        })
    }
}
