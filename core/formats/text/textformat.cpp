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

std::optional<qsizetype> letterLimit(TextFormat format)
{
    switch (format) {
    case TextFormat::Discord:
        return 2000;
    case TextFormat::Reddit:
    case TextFormat::XenForo:
    case TextFormat::VBulletin:
        return 10'000;
    case TextFormat::Markdown: // This is Discourse's, and half of GitHub's.
        return 32'000;
    case TextFormat::BbCode:
    case TextFormat::Ascii:
        return 60'000;
    default:
        return std::nullopt;
    }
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
