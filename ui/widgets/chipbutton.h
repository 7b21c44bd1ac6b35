#pragma once

#include <QToolButton>

namespace clgauge {

// A flat, rounded button for one choice among a few. It is filled while it is checked.
class ChipButton : public QToolButton
{
public:
    explicit ChipButton(const QString& text = {});

    // In place of the accent; it also colours the text while the button is not checked.
    void setTint(const QColor& tint);
    // Always filled: the one thing that the window is for.
    void setProminent();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor m_tint;
    bool m_isProminent = false;
};

} // namespace clgauge
