#include <curl/curl.h>

#include "../../Sources/Platform/libraries.h"

// libcurl needs some thirty other libraries, and linking to it would double the time that every run takes to start.
// So it is loaded by the first call, and each function is looked up by name, with the type that its header gives.
#define LOADED(name) POSTERN_LOADED(POSTERN_CURL_LIBRARY, name)

// Must succeed before any handle is made. Of the functions here, curl_multi_wakeup is the newest.
static inline CURLcode postern_curl_initialise(void) {
    return LOADED(curl_multi_wakeup) ? LOADED(curl_global_init)(CURL_GLOBAL_DEFAULT) : CURLE_FAILED_INIT;
}

static inline time_t postern_curl_getdate(const char *text) {
    return LOADED(curl_getdate) ? LOADED(curl_getdate)(text, NULL) : -1;
}

#define FORWARD(result, name, parameters, arguments) \
    static inline result postern_##name parameters { return LOADED(name) arguments; }

FORWARD(CURL *, curl_easy_init, (void), ())
FORWARD(void, curl_easy_cleanup, (CURL *easy), (easy))
FORWARD(const char *, curl_easy_strerror, (CURLcode code), (code))
FORWARD(struct curl_slist *, curl_slist_append, (struct curl_slist *list, const char *line), (list, line))
FORWARD(void, curl_slist_free_all, (struct curl_slist *list), (list))
FORWARD(CURLM *, curl_multi_init, (void), ())
FORWARD(CURLMcode, curl_multi_cleanup, (CURLM *multi), (multi))
FORWARD(CURLMcode, curl_multi_add_handle, (CURLM *multi, CURL *easy), (multi, easy))
FORWARD(CURLMcode, curl_multi_remove_handle, (CURLM *multi, CURL *easy), (multi, easy))
FORWARD(CURLMcode, curl_multi_perform, (CURLM *multi, int *running), (multi, running))
FORWARD(CURLMcode, curl_multi_poll, (CURLM *multi, int milliseconds), (multi, NULL, 0, milliseconds, NULL))
FORWARD(CURLMcode, curl_multi_wakeup, (CURLM *multi), (multi))
FORWARD(CURLMsg *, curl_multi_info_read, (CURLM *multi, int *left), (multi, left))
FORWARD(const char *, curl_multi_strerror, (CURLMcode code), (code))

// Swift cannot call variadic functions, so each type of option has a function of its own.

static inline CURLcode postern_curl_set_number(CURL *easy, CURLoption option, long value) {
    return LOADED(curl_easy_setopt)(easy, option, value);
}

// libcurl copies the text.
static inline CURLcode postern_curl_set_text(CURL *easy, CURLoption option, const char *value) {
    return LOADED(curl_easy_setopt)(easy, option, value);
}

static inline CURLcode postern_curl_set_pointer(CURL *easy, CURLoption option, const void *value) {
    return LOADED(curl_easy_setopt)(easy, option, value);
}

static inline CURLcode postern_curl_set_callback(CURL *easy, CURLoption option, curl_write_callback value) {
    return LOADED(curl_easy_setopt)(easy, option, value);
}

// libcurl then asks without a login, and answers the challenge.
static inline CURLcode postern_curl_use_digest(CURL *easy, const char *user, const char *password) {
    CURLcode code = LOADED(curl_easy_setopt)(easy, CURLOPT_HTTPAUTH, CURLAUTH_DIGEST);
    if (code == CURLE_OK) code = LOADED(curl_easy_setopt)(easy, CURLOPT_USERNAME, user);
    return code == CURLE_OK ? LOADED(curl_easy_setopt)(easy, CURLOPT_PASSWORD, password) : code;
}

// Lets a cancelled transfer end without waiting for its name look-up, where libcurl is new enough.
static inline CURLcode postern_curl_abandon_lookups(CURL *easy) {
#if LIBCURL_VERSION_NUM >= 0x075700
    return LOADED(curl_easy_setopt)(easy, CURLOPT_QUICK_EXIT, 1L);
#else
    return CURLE_OK;
#endif
}

// Zero until the status line has arrived.
static inline long postern_curl_status(CURL *easy) {
    long status = 0;
    LOADED(curl_easy_getinfo)(easy, CURLINFO_RESPONSE_CODE, &status);
    return status;
}

// Zero until some of the request has left.
static inline long postern_curl_request_size(CURL *easy) {
    long size = 0;
    LOADED(curl_easy_getinfo)(easy, CURLINFO_REQUEST_SIZE, &size);
    return size;
}
