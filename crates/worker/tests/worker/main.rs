mod cost;
mod desk;
mod hints;
mod outlook;
mod pacer;
mod page;
mod truth;
mod way_back;
