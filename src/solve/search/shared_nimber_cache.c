#include "solve/search/shared_nimber_cache.h"

#include <pthread.h>

constexpr int MAX_LOG_BYTES = 8 << 20;
constexpr int MIN_SHARED_EFFORT = 4; /* a cheaper result is recomputed as fast as it is copied */

/* In the log, each is followed by its land. */
typedef struct {
    uint32_t excluded;
    uint16_t length;
    uint8_t nimber, effort;
} SharedProof;

struct SharedNimberCache {
    pthread_mutex_t lock;
    GByteArray *log;
    uint64_t dropped; /* bytes discarded from the front of the log */
};

SharedNimberCache *shared_nimber_cache_new(void)
{
    SharedNimberCache *cache = g_new(SharedNimberCache, 1);
    *cache = (SharedNimberCache){PTHREAD_MUTEX_INITIALIZER, g_byte_array_new(), 0};
    return cache;
}

void shared_nimber_cache_free(SharedNimberCache *cache)
{
    g_byte_array_unref(cache->log);
    g_free(cache);
}

static GByteArray *export_proofs(const TranspositionTable *table)
{
    GByteArray *proofs = g_byte_array_new();
    const InternTable *records = &table->records;
    for (RecordRef ref = intern_table_get_next(records, table->last_shared);
         ref != 0 && proofs->len < MAX_LOG_BYTES; ref = intern_table_get_next(records, ref)) {
        const SearchNode *node = table_get_node(table, ref);
        size_t length = 0;
        const uint8_t *land = intern_table_get_key(records, ref, &length);
        if (node->effort >= MIN_SHARED_EFFORT &&
            (node->nimber != NO_NIMBER || node->excluded != 0)) {
            SharedProof proof = {node->excluded, (uint16_t)length, node->nimber, node->effort};
            g_byte_array_append(proofs, (const uint8_t *)&proof, sizeof proof);
            g_byte_array_append(proofs, land, proof.length);
        }
    }
    return proofs;
}

static void import_proofs(TranspositionTable *table, const GByteArray *proofs)
{
    for (guint next = 0; next < proofs->len;) {
        SharedProof proof;
        memcpy(&proof, proofs->data + next, sizeof proof);
        RecordRef ref = table_intern_node(
            table, intern_key_create(proofs->data + next + sizeof proof, proof.length));
        if (ref == 0) {
            table_recover(table);
            return;
        }
        SearchNode *node = table_get_node(table, ref);
        node->excluded |= proof.excluded;
        node->nimber = MIN(node->nimber, proof.nimber);
        node->effort = MAX(node->effort, proof.effort);
        next += (guint)sizeof proof + proof.length;
    }
}

void shared_nimber_cache_sync(TranspositionTable *table, SharedNimberCache *cache)
{
    g_autoptr(GByteArray) own = export_proofs(table);
    g_autoptr(GByteArray) others = g_byte_array_new();
    pthread_mutex_lock(&cache->lock);
    GByteArray *log = cache->log;
    guint seen = (guint)(MAX(table->shared_bytes_read, cache->dropped) - cache->dropped);
    if (seen < log->len) {
        g_byte_array_append(others, log->data + seen, log->len - seen);
    }
    if (log->len + own->len > MAX_LOG_BYTES) {
        cache->dropped += log->len;
        g_byte_array_set_size(log, 0);
    }
    g_byte_array_append(log, own->data, own->len);
    table->shared_bytes_read = cache->dropped + log->len;
    pthread_mutex_unlock(&cache->lock);
    import_proofs(table, others);
    table->last_shared = table->records.last_record;
}
