//! The counts' times as a picture.

use anyhow::{Result, ensure};
use plotters::prelude::*;

const COLOURS: [RGBColor; 4] =
    [RGBColor(31, 95, 168), RGBColor(110, 110, 110), RGBColor(213, 94, 0), RGBColor(0, 140, 100)];

/// Draws one line for each program, from points of (program, size, seconds).
pub fn drawn(points: &[(String, usize, f64)]) -> Result<String> {
    let mut picture = String::new();
    draw(&mut picture, points)?;
    Ok(picture)
}

fn draw(picture: &mut String, points: &[(String, usize, f64)]) -> Result<()> {
    ensure!(!points.is_empty(), "no counts were measured, so there is nothing to plot");
    let (first, last) = (points[0].1, points[points.len() - 1].1);
    let (least, most) =
        points.iter().fold((f64::MAX, 0.0f64), |(a, b), point| (a.min(point.2), b.max(point.2)));
    let area = SVGBackend::with_string(picture, (640, 400)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .caption("Counting every solution on one thread", ("sans-serif", 20))
        .margin(16)
        .x_label_area_size(40)
        .y_label_area_size(60)
        .build_cartesian_2d(first..last.max(first + 1), (least / 2.0..most * 2.0).log_scale())?;
    let (mut mesh, label) =
        (chart.configure_mesh(), |seconds: &f64| format!("{}", *seconds as f32));
    mesh.light_line_style(TRANSPARENT)
        .label_style(("sans-serif", 15))
        .y_label_formatter(&label)
        .x_desc("n")
        .y_desc("CPU seconds")
        .draw()?;
    let mut names: Vec<&String> = Vec::new();
    for (name, ..) in points {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    for (name, colour) in names.into_iter().zip(COLOURS.iter().cycle()) {
        let own = points.iter().filter(|point| point.0 == *name).map(|point| (point.1, point.2));
        let style = colour.filled().stroke_width(2);
        let series = chart.draw_series(LineSeries::new(own, style).point_size(3))?;
        series.label(name).legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
    }
    let mut legend = chart.configure_series_labels();
    legend
        .position(SeriesLabelPosition::LowerRight)
        .label_font(("sans-serif", 15))
        .background_style(WHITE)
        .draw()?;
    Ok(area.present()?)
}
