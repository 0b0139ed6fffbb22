#include "style/plurals.h"

#include "style/settings.h"

static bool is_integer_from(const cJSON *value, int minimum)
{
    int integer;
    return json_get_integer(value, minimum, G_MAXINT, &integer);
}

static bool is_valid_condition(const cJSON *condition)
{
    const cJSON *modulo = json_get_member(condition, "modulo");
    const cJSON *negated = json_get_member(condition, "not");
    return is_integer_from(json_get_member(condition, "from"), 0) &&
           is_integer_from(json_get_member(condition, "to"), 0) &&
           (!modulo || is_integer_from(modulo, 1)) && (!negated || cJSON_IsBool(negated)) &&
           cJSON_GetArraySize(condition) == 2 + (modulo != nullptr) + (negated != nullptr);
}

bool plurals_check(const cJSON *rules, GError **error)
{
    if (!cJSON_IsObject(rules)) {
        return settings_reject_value("plurals", rules, "an object", error);
    }
    for (const cJSON *form = rules->child; form; form = form->next) {
        bool is_valid = cJSON_IsArray(form);
        for (const cJSON *condition = form->child; condition; condition = condition->next) {
            is_valid = is_valid && is_valid_condition(condition);
        }
        if (!is_valid) {
            g_autofree char *key = g_strconcat("plurals.", form->string, nullptr);
            return settings_reject_value(key, form,
                                         "a list of conditions such as "
                                         "{\"modulo\": 10, \"from\": 2, \"to\": 4, \"not\": false}",
                                         error);
        }
    }
    return true;
}

static bool evaluate_condition(const cJSON *condition, int n)
{
    const cJSON *modulo = json_get_member(condition, "modulo");
    int operand = modulo ? n % modulo->valueint : n;
    bool is_in_range = operand >= json_get_member(condition, "from")->valueint &&
                       operand <= json_get_member(condition, "to")->valueint;
    return is_in_range != cJSON_IsTrue(json_get_member(condition, "not"));
}

const char *plurals_select_form(const cJSON *rules, int n)
{
    for (const cJSON *form = rules->child; form; form = form->next) {
        const cJSON *condition = form->child;
        while (condition && evaluate_condition(condition, n)) {
            condition = condition->next;
        }
        if (!condition) {
            return form->string;
        }
    }
    return OTHER_FORM;
}
