//! A request on its way through the weather to an endpoint, and the answer on its way back.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::rest::{Payload, Refusal, id};
use super::weather::{Bucket, Mishap};
use super::world::{Logged, World};
use super::{Shared, TOKEN};

pub const MAX_FILE_BYTES: usize = 10 << 20;

/// Gives nothing if the bot died in mid-request.
async fn read_payload(request: Request) -> Option<Payload> {
    let query = request.uri().query().unwrap_or_default().to_owned();
    let mut payload = Payload { body: Value::Null, uploads: HashMap::new(), query };
    if request.headers().get("content-type").is_none_or(|kind| !kind.as_bytes().starts_with(b"multipart")) {
        let bytes = axum::body::to_bytes(request.into_body(), MAX_FILE_BYTES).await.ok()?;
        return Some(Payload { body: serde_json::from_slice(&bytes).unwrap_or_default(), ..payload });
    }
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    while let Some(part) = parts.next_field().await.ok()? {
        match (part.name()?.to_owned(), part.bytes().await.ok()?) {
            (name, bytes) if name == "payload_json" => payload.body = serde_json::from_slice(&bytes).ok()?,
            (name, bytes) => drop(payload.uploads.insert(name, bytes.into())),
        }
    }
    Some(payload)
}

pub async fn serve(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    let line = format!("{} {}", request.method(), request.uri().path().trim_start_matches("/api/v10"));
    if line.starts_with("GET /attachments/") {
        let hangs = shared.change(|world| world.weather.strike(&line)).is_some();
        return if hangs {
            std::future::pending().await
        } else {
            shared.world.lock().attachment.clone().into_response()
        };
    }
    let authorised = request.headers().get("authorization").is_some_and(|given| *given == format!("Bot {TOKEN}"));
    let Some(payload) = read_payload(request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let one_way = shared.world.lock().weather.one_way();
    // A request that has been sent is carried out even if its sender is gone by then.
    let carried_out = tokio::spawn(async move {
        travel(one_way).await;
        shared.change(|world| {
            let response = if authorised { world.receive(&line, payload) } else { Some(refusal(401, 0)) };
            let status = response.as_ref().map(|response| response.status().as_u16());
            world.requests.push(Logged { at: Instant::now(), line, status });
            response
        })
    });
    let Some(response) = carried_out.await.unwrap() else { return std::future::pending().await };
    travel(one_way).await;
    response
}

/// A sleep of no length would still wait for the timer's next millisecond.
async fn travel(time: Duration) {
    if !time.is_zero() {
        tokio::time::sleep(time).await;
    }
}

fn refusal(status: u16, code: u32) -> Response {
    let mut body = json!({ "code": code, "message": "refused" });
    if code == 30046 {
        body["retry_after"] = 3000.into();
    }
    if code == 50035 {
        let error = json!({ "code": "BASE_TYPE_MAX_LENGTH", "message": "Must be 80 or fewer in length." });
        body["errors"] = json!({ "components": { "0": { "label": { "_errors": [error] } } } });
    }
    (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
}

fn rate_limited(wait: Duration, is_global: bool) -> Response {
    let wait = wait.as_secs_f64();
    let body = json!({ "message": "You are being rate limited.", "retry_after": wait, "global": is_global });
    (StatusCode::TOO_MANY_REQUESTS, [("retry-after", wait.ceil().to_string())], Json(body)).into_response()
}

fn with_headers(bucket: &Bucket, response: Response) -> Response {
    let headers = [
        ("x-ratelimit-bucket", "channel-writes".to_owned()),
        ("x-ratelimit-limit", bucket.size.to_string()),
        ("x-ratelimit-remaining", bucket.remaining.to_string()),
        ("x-ratelimit-reset-after", bucket.resets_after.as_secs_f64().to_string()),
    ];
    (headers, response).into_response()
}

impl World {
    /// Gives nothing if no answer is ever to come.
    fn receive(&mut self, line: &str, payload: Payload) -> Option<Response> {
        let is_exempt = line.contains(" /interactions/") || line.contains(" /webhooks/");
        if !is_exempt && self.weather.exceeds_global_limit() {
            return Some(rate_limited(Duration::from_secs(1), true));
        }
        let bucket = match line.split('/').collect::<Vec<_>>()[..] {
            [method, "channels", channel, ..] if method != "GET " => self.weather.count_write(id(channel)),
            _ => None,
        };
        let Some(bucket) = bucket else { return self.meet_weather(line, payload) };
        let response = if bucket.is_exceeded {
            rate_limited(bucket.resets_after, false)
        } else {
            self.meet_weather(line, payload)?
        };
        Some(with_headers(&bucket, response))
    }

    fn meet_weather(&mut self, line: &str, payload: Payload) -> Option<Response> {
        let Some(mishap) = self.weather.strike(line) else { return Some(self.carry_out(line, payload)) };
        if let ["POST ", "interactions", interaction, ..] = line.split('/').collect::<Vec<_>>()[..] {
            self.interactions.get_mut(&id(interaction)).unwrap().met_mishap = true;
        }
        if mishap.is_carried_out() {
            self.carry_out(line, payload);
        }
        match mishap {
            Mishap::Refuse(status, code) => Some(refusal(status, code)),
            Mishap::RateLimit(wait) => Some(rate_limited(wait, false)),
            Mishap::DoThenFail => Some((StatusCode::BAD_GATEWAY, "<html>Bad Gateway</html>").into_response()),
            Mishap::DoThenGarble => Some("<html>".into_response()),
            Mishap::Hang | Mishap::DoThenHang => None,
        }
    }

    fn carry_out(&mut self, line: &str, payload: Payload) -> Response {
        match self.route(line, payload) {
            Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
            Ok(body) => Json(body).into_response(),
            Err(Refusal::Code(status, code)) => refusal(status, code),
            Err(Refusal::Malformed(violation)) => {
                self.violations.push(format!("{line}: {violation}"));
                refusal(400, 50035)
            }
        }
    }
}
