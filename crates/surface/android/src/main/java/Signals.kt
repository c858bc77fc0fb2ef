package org.ivyholm.surface

import android.view.Surface

/** The functions of `src/platform/android.rs`. Tauri has loaded the library before any is called. */
object Signals {
    @JvmStatic external fun created(surface: Surface)

    @JvmStatic external fun resized(width: Int, height: Int)

    /** Returns once nothing draws to the surface any more. */
    @JvmStatic external fun destroyed()

    /** Returns once the game is saved. */
    @JvmStatic external fun suspended()

    @JvmStatic external fun resumed()

    @JvmStatic external fun insets(top: Float, right: Float, bottom: Float, left: Float)
}
