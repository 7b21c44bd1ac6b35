#include "ui/widgets/logview.h"

#include <QFontDatabase>

namespace clgauge {

LogView::LogView(const QString& accessibleName)
{
    setAccessibleName(accessibleName);
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setAcceptDrops(false);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
}

} // namespace clgauge
