#pragma once

#include <QPlainTextEdit>

namespace clgauge {

// Text in a fixed font, to be read and copied.
class LogView : public QPlainTextEdit
{
public:
    explicit LogView(const QString& accessibleName);
};

} // namespace clgauge
