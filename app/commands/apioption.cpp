#include "app/commands/apioption.h"

#include "app/commands/command.h"
#include "core/model/error.h"

#include <QCoreApplication>

namespace clgauge {

void declareApiOption(QCommandLineParser& parser, const QString& description)
{
    parser.addOption({"api", description, everyIdOf<Api>().replace(", ", "|") + "|all"});
}

QList<Api> apiOption(const QCommandLineParser& parser)
{
    if (!parser.isSet("api"))
        return {};
    const QString name = parser.value("api");
    if (const auto api = enumFromId<Api>(name))
        return {*api};
    if (name.compare(u"all", Qt::CaseInsensitive) == 0)
        return everyValueOf<Api>();
    throw Error(CommandText::tr("There is no API \"%1\". Choose one of: %2.").arg(name, everyIdOf<Api>() + ", all"));
}

} // namespace clgauge
