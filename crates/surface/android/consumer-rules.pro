# Rust and Kotlin find one another by name.
-keep class org.ivyholm.surface.** { *; }
