//! The code editor. Its library is unpacked on first use, and a plain box serves until then.

use program::Language;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;
use yew::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Set up by `loader.js`.
    #[wasm_bindgen(catch, js_namespace = backtrackLab, js_name = editor)]
    async fn library() -> Result<JsValue, JsValue>;

    /// What `editor.js` exports.
    #[derive(Clone, PartialEq)]
    pub type Library;
    #[wasm_bindgen(method)]
    fn create(
        this: &Library,
        parent: &Element,
        text: &str,
        on_change: &Closure<dyn Fn(String)>,
    ) -> View;

    type View;
    #[wasm_bindgen(method)]
    fn show(this: &View, text: &str, language: &str, line: u32, name: &str);
    #[wasm_bindgen(method)]
    fn focus(this: &View, line: u32);
    #[wasm_bindgen(method)]
    fn destroy(this: &View);
}

/// `on_load` is never called if the library cannot be had.
pub fn load(on_load: Callback<Library>) {
    spawn_local(async move {
        if let Ok(loaded) = library().await {
            on_load.emit(loaded.unchecked_into());
        }
    });
}

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    pub library: Library,
    pub text: AttrValue,
    pub language: Language,
    pub name: &'static str,
    pub marked_line: Option<u32>,
    /// Each new count puts the cursor on the marked line, or else at the end.
    pub focus_count: u32,
    pub on_change: Callback<String>,
}

type OnChange = Closure<dyn Fn(String)>;

#[derive(Default)]
pub struct Editor {
    parent: NodeRef,
    view: Option<(View, OnChange)>,
    focus_count: u32,
}

impl Component for Editor {
    type Message = String;
    type Properties = EditorProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, text: String) -> bool {
        context.props().on_change.emit(text);
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! { <div class="editor" ref={&self.parent} /> }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let (props, Some(parent)) = (context.props(), self.parent.cast::<Element>()) else {
            return;
        };
        let (view, _) = self.view.get_or_insert_with(|| {
            let scope = context.link().clone();
            let on_change = Closure::new(move |text: String| scope.send_message(text));
            (props.library.create(&parent, &props.text, &on_change), on_change)
        });
        let line = props.marked_line.unwrap_or(0);
        view.show(&props.text, props.language.id(), line, props.name);
        if std::mem::replace(&mut self.focus_count, props.focus_count) != props.focus_count {
            view.focus(line);
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if let Some((view, _)) = &self.view {
            view.destroy();
        }
    }
}
