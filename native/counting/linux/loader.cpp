// libridgeline-counting-loader.so has no code. It is preloaded in the engine's place, and needs libpthread and then the
// engine. Of all libraries that ask to be initialised first, the loader obeys only the last that it maps, and before
// glibc 2.34 libpthread is one of them. A preloaded engine would be mapped ahead of it.
