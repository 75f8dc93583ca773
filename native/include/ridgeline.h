/* Ridgeline's marker interface, for C and C++. Build with $(ridgeline flags).
 *
 *     RIDGELINE_START("triad");
 *     for (size_t i = 0; i < n; i++) a[i] = b[i] + s * c[i];
 *     RIDGELINE_STOP("triad");
 *
 * Regions add up per thread, and may nest and overlap. Outside `ridgeline run` a marker returns at once.
 * Define RIDGELINE_DISABLE to compile the macros away. */
#ifndef RIDGELINE_H
#define RIDGELINE_H

#ifdef __cplusplus
extern "C" {
#endif

/* Both return 0, or a negative errno value. The name is copied; `file` must be a string constant. */
int ridgeline_start_at(const char* name, const char* file, int line);
int ridgeline_stop_at(const char* name, const char* file, int line);

#ifdef __cplusplus
}
#endif

#ifdef RIDGELINE_DISABLE
#define RIDGELINE_START(name) ((void)0)
#define RIDGELINE_STOP(name) ((void)0)
#else
#define RIDGELINE_START(name) ridgeline_start_at((name), __FILE__, __LINE__)
#define RIDGELINE_STOP(name) ridgeline_stop_at((name), __FILE__, __LINE__)
#endif

#endif
