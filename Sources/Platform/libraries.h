// The file names of libraries that are loaded at run time. The shims in Modules include this.
#define POSTERN_CURL_LIBRARY "libcurl.so.4"
