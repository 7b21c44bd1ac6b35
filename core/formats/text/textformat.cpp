#include "core/formats/text/textformat.h"

#include "core/formats/text/texts.h"
#include "core/model/error.h"

#include <QCoreApplication>

namespace clgauge {

bool isForPrograms(TextFormat format)
{
    return format == TextFormat::Csv || format == TextFormat::Json;
}

bool isAlwaysEnglish(TextFormat format)
{
    return isForPrograms(format) || format == TextFormat::Ascii;
}

bool foldsDetails(TextFormat format)
{
    return format == TextFormat::Markdown || format == TextFormat::Html || format == TextFormat::XenForo;
}

QString fileSuffix(TextFormat format)
{
    if (format == TextFormat::Markdown || format == TextFormat::Reddit)
        return QStringLiteral("md");
    return isForPrograms(format) || format == TextFormat::Html ? idOf(format) : QStringLiteral("txt");
}

TextFormat textFormatNamed(const QString& name)
{
    if (const auto format = enumFromId<TextFormat>(name))
        return *format;
    throw Error(PostText::tr("There is no format \"%1\". Choose one of: %2.").arg(name, everyIdOf<TextFormat>()));
}

} // namespace clgauge
