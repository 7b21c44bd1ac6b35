#include "ui/widgets/plaintext.h"

#include "core/model/text.h"

#include <QTextDocument>

namespace clgauge {

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text.left(2000), Qt::WhiteSpaceNormal);
}

QString plainButtonText(const QString& text)
{
    return oneLine(text, 60).replace(u'&', "&&");
}

} // namespace clgauge
