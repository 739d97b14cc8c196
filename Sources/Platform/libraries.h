// The libraries that are loaded at run time, and how. The shims in Modules include this.
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#define POSTERN_CURL_LIBRARY "libcurl.so.4"
#define POSTERN_YAML_LIBRARY "libyaml-0.so.2"
#define POSTERN_ICAL_LIBRARY (ICAL_MAJOR_VERSION == 3 ? "libical.so.3" : "libical.so.4.0")

// A library's function, with the type that its header gives; NULL if either is missing. It is looked up once.
#define POSTERN_LOADED(file, name) \
    ({ \
        static void *known; \
        void *function = __atomic_load_n(&known, __ATOMIC_ACQUIRE); \
        if (!function) { \
            void *library = dlopen(file, RTLD_LAZY); \
            function = library ? dlsym(library, #name) : NULL; \
            __atomic_store_n(&known, function, __ATOMIC_RELEASE); \
        } \
        (__typeof__(name) *)function; \
    })

// As POSTERN_LOADED, for a library without which there is no going on. It ends the program as the linker would have.
#define POSTERN_REQUIRED(file, name) \
    ({ \
        __typeof__(name) *required = POSTERN_LOADED(file, name); \
        if (!required) { \
            fprintf(stderr, "postern: %s. Install that library, and try again.\n", dlerror()); \
            exit(127); \
        } \
        required; \
    })
