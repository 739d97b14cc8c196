#include <libxml/HTMLparser.h>
#include <libxml/parser.h>

// xmlParserVersion is a macro, which Swift cannot import.
static inline const char *postern_xml_version(void) { return xmlParserVersion; }
