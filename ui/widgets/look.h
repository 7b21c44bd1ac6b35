#pragma once

#include <QIcon>
#include <QLabel>

class QDialog;

// What keeps the window's own widgets alike.
namespace clgauge {

enum class Glyph { Run, Stop, Share, Import, Gpu, Cpu, Driver, Bars, Warning, Info, Close, Application };

// Drawn in the palette's text colour at the time of painting; a warning in its own colour.
QIcon iconOf(Glyph glyph);

QColor mixed(const QColor& from, const QColor& to, double share);
QColor quietText(const QPalette& palette);
QColor troubleText(const QPalette& palette);

enum class TextRole { Body, Quiet, Heading };

// A wrapping label that never takes its text for markup.
class TextLabel : public QLabel
{
public:
    explicit TextLabel(TextRole role = TextRole::Body, const QString& text = {});

protected:
    bool event(QEvent* event) override;

private:
    void applyColour();

    TextRole m_role;
};

// Tool tips guess at markup, and buttons and menus take "&" for a shortcut.
QString plainToolTip(const QString& text);
QString plainButtonText(const QString& text);

// Shows a dialog without a nested event loop, and deletes it when it closes.
void openOnce(QDialog* dialog);

// Runs what the user asked for and, if that throws an Error, says why in a message box. Returns whether it worked.
bool reportingErrors(QWidget* parent, const std::function<void()>& action);

} // namespace clgauge
