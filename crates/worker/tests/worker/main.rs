mod cost;
mod desk;
mod hints;
mod outlook;
mod page;
mod truth;
mod way_back;
