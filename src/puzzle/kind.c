#include "puzzle/kind.h"

G_DEFINE_QUARK(sprouts_puzzle_error, puzzle_error)

#define LIST_NAME(constant, name) #name,
const char *const kind_names[] = {PUZZLE_KINDS(LIST_NAME) nullptr};

#define LIST_INFO(constant, name) &name##_kind,
static const PuzzleKindInfo *const infos[] = {PUZZLE_KINDS(LIST_INFO)};

const PuzzleKindInfo *puzzle_kind_get_info(PuzzleKind kind)
{
    return infos[kind];
}

bool puzzle_kind_validate_rules(PuzzleKind kind, bool brussels, GError **error)
{
    if (brussels && infos[kind]->brussels_refusal) {
        g_set_error(error, PUZZLE_ERROR, 0, "Brussels Sprouts has no '%s' puzzles, as %s",
                    kind_names[kind], infos[kind]->brussels_refusal);
        return false;
    }
    return true;
}
