#pragma once

#include <QWidget>

namespace clgauge {

// Shows a picture as a forum would, at half its size or as wide as there is room, and lets it be dragged out.
class PicturePreview : public QWidget
{
    Q_OBJECT

public:
    PicturePreview();

    void setImage(const QImage& image);
    const QImage& image() const { return m_image; }

    int heightForWidth(int width) const override;

signals:
    void dragRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QSize shownSize(int width) const;

    QImage m_image;
    QPoint m_pressedAt;
};

} // namespace clgauge
