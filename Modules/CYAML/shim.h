#include <stdbool.h>
#include <yaml.h>

#include "../../Sources/Platform/libraries.h"

// Only front matter needs libyaml, so it is loaded by the first call and no other run pays for it.
#define YAML(name) POSTERN_LOADED(POSTERN_YAML_LIBRARY, name)

// Must be true before any other function is called.
static inline bool postern_yaml_is_available(void) { return YAML(yaml_parser_load) != NULL; }

// Returns NULL, and the document must then be deleted; or else what is wrong, with its line counted from 0.
static inline const char *postern_yaml_load(const char *text, size_t size, yaml_document_t *document, size_t *line) {
    yaml_parser_t parser;
    if (!YAML(yaml_parser_initialize)(&parser)) return "out of memory";
    YAML(yaml_parser_set_input_string)(&parser, (const unsigned char *)text, size);
    const char *problem = NULL;
    if (!YAML(yaml_parser_load)(&parser, document)) {
        problem = parser.problem ? parser.problem : "out of memory";
        *line = parser.problem_mark.line;
        // For a character that it forbids, libyaml gives an offset instead.
        for (size_t i = 0; parser.error == YAML_READER_ERROR && i < parser.problem_offset && i < size; i++) {
            *line += text[i] == '\n';
        }
    }
    YAML(yaml_parser_delete)(&parser);
    return problem;
}

static inline void postern_yaml_delete(yaml_document_t *document) { YAML(yaml_document_delete)(document); }
