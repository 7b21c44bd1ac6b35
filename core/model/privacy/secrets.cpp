#include "core/model/privacy/secrets.h"

#include "core/model/privacy/namepatterns.h"
#include "core/model/system.h"

namespace clgauge {

bool isIdentifierName(const QString& name)
{
    static const QRegularExpression pattern = names::compiled(
        R"((?<!f)[ul]uid|serial(?!i[sz])|unique_?id|machine_?id|host_?name|user_?name|\A(?:user|logname|host)\z)");
    return name.contains(pattern);
}

bool isSecretName(const QString& name)
{
    static const QRegularExpression pattern = names::compiled(names::secretName);
    return name.contains(pattern);
}

bool isValueShared(const QString& variable, const QString& value)
{
    static const QRegularExpression harmless =
        names::compiled(R"(\A(?:[~/][^=?@]*|[\w.+-]+\.so[.\d]*|-?\d{0,3}|true|false|on|off|yes|no|all)\z)");
    if (isIdentifierName(variable) || isSecretName(variable))
        return value.isEmpty();
    return affectsDrivers(variable) || value.contains(harmless);
}

} // namespace clgauge
