//! Android's share sheet.

use jni::JNIEnv;
use jni::objects::JObject;
use tauri::WebviewWindow;

pub(crate) fn share_link(window: &WebviewWindow, link: String) -> tauri::Result<()> {
    window.with_webview(move |webview| {
        webview.jni_handle().exec(move |env, activity, _| {
            if start_chooser(env, activity, &link).is_err() {
                // This logs Java's exception. Left pending, it would end the app.
                let _ = env.exception_describe().and_then(|()| env.exception_clear());
            }
        });
    })
}

fn start_chooser(env: &mut JNIEnv, activity: &JObject, link: &str) -> jni::errors::Result<()> {
    const INTENT: &str = "android/content/Intent";
    const STRING: &str = "Ljava/lang/String;";
    let (action, kind) = (env.new_string("android.intent.action.SEND")?, env.new_string("text/plain")?);
    let (key, text) = (env.new_string("android.intent.extra.TEXT")?, env.new_string(link)?);

    let intent = env.new_object(INTENT, format!("({STRING})V"), &[(&action).into()])?;
    env.call_method(&intent, "setType", format!("({STRING})L{INTENT};"), &[(&kind).into()])?;
    env.call_method(&intent, "putExtra", format!("({STRING}{STRING})L{INTENT};"), &[(&key).into(), (&text).into()])?;
    let (signature, no_title) = (format!("(L{INTENT};Ljava/lang/CharSequence;)L{INTENT};"), JObject::null());
    let chooser =
        env.call_static_method(INTENT, "createChooser", signature, &[(&intent).into(), (&no_title).into()])?;
    env.call_method(activity, "startActivity", format!("(L{INTENT};)V"), &[chooser.borrow()])?.v()
}
